package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"nishiki/internal/sim"
)

func TestSimStartsFromACopyOfASavedGarden(t *testing.T) {
	code, dir := newPlayer(t), filepath.Join(t.TempDir(), "mine")
	output(t, "cards", "import", code, "--save", dir)
	saved := func() []byte {
		data, err := os.ReadFile(filepath.Join(dir, "garden.db"))
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	before := saved()
	first := decoded[sim.Report](t, "sim", "--save", dir, "--koi", "3", "--ticks", "50")
	second := decoded[sim.Report](t, "sim", "--save", dir, "--seed", "9", "--ticks", "50")
	if first.Koi != 40 || first.Hash != second.Hash || first.Motion.SpeedP50 == 0 {
		t.Errorf("got %+v and then the hash %s", first, second.Hash)
	}
	if !bytes.Equal(saved(), before) {
		t.Error("the save was changed")
	}
}
