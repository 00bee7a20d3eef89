package folders

import (
	"os"
	"path/filepath"
	"testing"
)

func TestPicturesGoWhereTheDesktopKeepsThem(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", home)
	t.Setenv("XDG_PICTURES_DIR", "")
	for line, want := range map[string]string{
		"": "Pictures", `XDG_PICTURES_DIR="$HOME/Bilder"`: "Bilder", `XDG_PICTURES_DIR="$HOME/"`: "Pictures",
	} {
		if err := os.WriteFile(filepath.Join(home, "user-dirs.dirs"), []byte(line+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
		if got := OfUser().Pictures; got != filepath.Join(home, want) {
			t.Errorf("with %q they go to %s", line, got)
		}
	}
}

func TestRelativePathsDoNotLeadIntoTheApp(t *testing.T) {
	home, shell := t.TempDir(), t.TempDir()
	resources := filepath.Join(t.TempDir(), "Nishiki.app/Contents/Resources")
	if err := os.MkdirAll(resources, 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("HOME", home)
	for pwd, want := range map[string]string{shell: shell, "/": home, "": home} {
		t.Chdir(resources)
		t.Setenv("PWD", pwd)
		LeaveBundle()
		if here, _ := os.Getwd(); here != want {
			t.Errorf("with PWD=%s it is in %s", pwd, here)
		}
	}
}
