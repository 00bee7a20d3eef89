package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	c "nishiki/components"
	"nishiki/internal/exchange"
	"nishiki/internal/save"
)

// runImport returns the exit status, and both streams as one.
func runImport(args ...string) (int, string) {
	var out strings.Builder
	status := Run(append([]string{"cards", "import"}, args...), &out, &out)
	return status, out.String()
}

func TestAnImportWithNothingToAddMakesNoGarden(t *testing.T) {
	garden := filepath.Join(t.TempDir(), "garden")
	status, said := runImport(write(t, filepath.Join(t.TempDir(), "notes.txt"), "milk"), "--json", "--save", garden)
	left, err := os.ReadDir(garden)
	if status != 1 || !strings.HasPrefix(said, "[]\n") || len(left) > 0 {
		t.Errorf("status %d, %q, and the folder has %v (%v)", status, said, left, err)
	}
}

func TestAnImportAccountsForEachCardAndOpensTheGardenOnlyForNewOnes(t *testing.T) {
	garden := t.TempDir()
	codes := output(t, "specimen", "Showa", "--count", "2")
	twice := write(t, filepath.Join(t.TempDir(), "twice.txt"), codes+codes)
	status, said := runImport(twice, "--save", garden)
	if status != 0 || strings.Count(said, "\nadded ") != 2 || strings.Count(said, "added only once") != 2 {
		t.Errorf("at first: status %d and %s", status, said)
	}

	playing, err := save.Open(garden, "Test")
	if err != nil {
		t.Fatal(err)
	}
	defer playing.Close()
	status, said = runImport(twice, "--save", garden)
	if status != 0 || strings.Count(said, "you own") != 4 {
		t.Errorf("with all owned: status %d and %s", status, said)
	}
	fresh := write(t, filepath.Join(t.TempDir(), "new.txt"), output(t, "specimen", "Kohaku"))
	status, said = runImport(fresh, "missing.png", "--save", garden)
	if status != 1 || strings.Contains(said, "added") || !strings.Contains(said, "missing.png") {
		t.Errorf("with the garden in use: status %d and %s", status, said)
	}
}

func TestAnImportFindsAnOwnedCardOnAnyPageAndKeepsTheOthers(t *testing.T) {
	faces := bredFaces(1201)
	stored, fresh := faces[:1200], faces[1200]
	garden := hoard(t, stored)
	var codes []string
	for _, face := range []*c.Face{stored[0], stored[600], fresh} {
		codes = append(codes, exchange.Code(face.Thing))
	}
	file := write(t, filepath.Join(t.TempDir(), "codes.txt"), strings.Join(codes, "\n"))
	status, said := runImport(file, "--folder", "New", "--save", garden)
	if status != 0 || strings.Count(said, "you own") != 2 || !strings.Contains(said, "added "+fresh.Print.String()) {
		t.Errorf("status %d and %s", status, said)
	}
	if got := strings.Count(output(t, "cards", "list", "--save", garden), "\n"); got != len(faces) {
		t.Errorf("%d cards, want %d", got, len(faces))
	}
}
