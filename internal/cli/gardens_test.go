package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// newPlayer gives the test a home of its own, and returns a file with one code.
func newPlayer(t *testing.T) (code string) {
	home := t.TempDir()
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, home)
	}
	code = filepath.Join(home, "code.txt")
	write(t, code, output(t, "specimen", "Kohaku"))
	return code
}

func wantFailure(t *testing.T, part string, args ...string) {
	t.Helper()
	var out strings.Builder
	if status := Run(args, &out, &out); status != 1 || !strings.Contains(out.String(), part) {
		t.Errorf("%v gave status %d and %q, want %q", args, status, &out, part)
	}
}

func TestAMistypedGardenIsNamedWithTheNearest(t *testing.T) {
	code, dir := newPlayer(t), t.TempDir()
	for _, name := range []string{"Moss Pond", "TEA HOUSE"} {
		output(t, "cards", "import", code, "--garden", name)
	}
	output(t, "cards", "import", code, "--save", filepath.Join(dir, "mine"))
	wantFailure(t, `no such garden: "tea hose"; the nearest is "TEA HOUSE"`, "cards", "list", "--garden", "tea hose")
	wantFailure(t, `the nearest is "Moss Pond"`, "cards", "export", "--text", "--out", dir, "--garden", "Mos pond")
	wantFailure(t, `mine"`, "cards", "list", "--save", filepath.Join(dir, "mien"))
	wantFailure(t, `mine"`, "cards", "list", "--save", dir)
}

func TestARuinedGardenIsRefusedAndNotMadeAgain(t *testing.T) {
	code := newPlayer(t)
	output(t, "cards", "import", code, "--garden", "Pond")
	gardens, _ := gardensDir()
	saves, _ := filepath.Glob(filepath.Join(gardens.Path, "*", "*.db"))
	for _, path := range saves {
		if err := os.Truncate(path, 9000); err != nil {
			t.Fatal(err)
		}
	}
	wantFailure(t, "no backup of it is whole", "cards", "list", "--garden", "Pond")
	wantFailure(t, "no backup of it is whole", "cards", "import", code, "--garden", "Pond")
	if got := gardens.List(); len(got) != 1 {
		t.Errorf("there are %d gardens", len(got))
	}
}

func TestAFolderThatCannotBeMadeChangesNothing(t *testing.T) {
	code, dir := newPlayer(t), filepath.Join(t.TempDir(), "mine")
	wantFailure(t, "at most 32 deep", "cards", "import", code, "--save", dir, "--folder", strings.Repeat("a/", 40))
	wantFailure(t, "at most 200", "cards", "import", code, "--save", dir, "--folder", "a/b/"+strings.Repeat("c", 201))
	if _, err := os.Stat(dir); err == nil {
		t.Error("a garden was made")
	}
}
