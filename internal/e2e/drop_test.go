package e2e

import (
	"errors"
	"image"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	c "nishiki/components"
	"nishiki/internal/exchange"
	"nishiki/internal/save"
)

// codeFile writes the code of a plant, and returns the file's URI.
func codeFile(t *testing.T, path string, seed uint32) string {
	t.Helper()
	plant := c.Thing{Kind: c.PlantCard}
	plant.Plant.Seed, plant.Plant.Size = seed, 1
	err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(exchange.Code(plant)), 0o644))
	if err != nil {
		t.Fatal(err)
	}
	return fileURI(path)
}

func fileURI(path string) string { return (&url.URL{Scheme: "file", Path: path}).String() }

func TestEverythingDroppedOnTheWindowIsAddedOrNamed(t *testing.T) {
	dir, lists := t.TempDir(), t.TempDir()
	t.Setenv("TMPDIR", lists)
	w := launch(t, newGarden(t), append(dyes(), "--paused", "--set=ui.toast_time=10")...)
	w.point(image.Pt(width/2, 4))
	school(w)
	cards := func(world *c.World) int { return count(world, c.Has(c.Cards)) }

	notices := image.Rect(width/3, 0, 2*width/3, height/3)
	before := paper(w.eye.look(), notices)
	w.drop("https://example.invalid/koi.png")
	w.see("a notice tells of the link", func(p picture) bool { return paper(p, notices) > before+someOfALabel })

	// Things that are gone sort before, between and after those that are there.
	in := func(name string) string { return filepath.Join(dir, name) }
	codeFile(t, in("not dropped.txt"), 1)
	codeFile(t, in("folder/inner/a.txt"), 2)
	for _, name := range []string{"x", "y", "z"} {
		if err := os.WriteFile(in("folder/"+name), []byte("milk"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	w.drop(
		fileURI(in("a gone.png")), codeFile(t, in("b 錦 #1.txt"), 3), fileURI(in("c gone.png")), fileURI(in("folder")),
		codeFile(t, in("other/d.txt"), 4), "https://example.invalid/koi.png")
	w.saved("three cards are added", func(world *c.World) bool { return cards(world) == 3 })
	written, _ := filepath.Glob(filepath.Join(lists, "nishiki-import-*"))
	if len(written) != 1 {
		t.Fatalf("the lists of problems are %q", written)
	}
	list, _ := os.ReadFile(written[0])
	for _, want := range []string{
		"a gone.png: the file is gone", "1 more of the dropped", "https://example.invalid/koi.png: a link", "folder/z: no card",
	} {
		if !strings.Contains(string(list), want) {
			t.Errorf("nothing says %q in:\n%s", want, list)
		}
	}

	w.drop(codeFile(t, in("last.txt"), 5))
	w.frames()
	w.quit()
	loaded, err := save.Load(w.garden)
	if err != nil || cards(loaded.World) != 4 {
		t.Errorf("the last drop was not saved: %v", err)
	}
}
