package turtles_test

import (
	"archive/zip"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"nishiki"
	c "nishiki/components"

	"example.com/turtles"
)

// zipHeron packs the script mod as its author would ship it.
func zipHeron(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "heron.zip")
	file, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	archive := zip.NewWriter(file)
	if err := archive.AddFS(os.DirFS("../heron")); err != nil {
		t.Fatal(err)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return path
}

func herons(g *nishiki.Garden) []c.ID {
	return slices.DeleteFunc(g.World.Holders(c.Guests), func(id c.ID) bool { return c.Guests.Get(g.World, id).Kind != "heron" })
}

func mostFear(g *nishiki.Garden) (most float32) {
	for _, koi := range g.World.Holders(c.Poses) {
		for _, row := range g.PanelRows(koi) {
			if row.Label == "Fear" {
				most = max(most, row.Share)
			}
		}
	}
	return most
}

func TestTheHeronRunsFromAZipBesideTheTurtles(t *testing.T) {
	g, err := nishiki.NewGardenWith(zipHeron(t), 1, 12, turtles.Mod())
	if err != nil {
		t.Fatal(err)
	}
	defer g.Close()
	g.Run(1)
	if len(herons(g)) != 0 || mostFear(g) != 0 {
		t.Fatal("a heron came unasked")
	}
	g.Run(6, c.Feed{At: g.Shore.MainPond})
	bird := herons(g)
	if len(bird) != 1 || mostFear(g) < 0.5 || g.Shore.Distance(c.Placements.Get(g.World, bird[0]).At) <= 0 {
		t.Fatalf("after the food there are %d herons, and the most fear is %v", len(bird), mostFear(g))
	}
	if err := g.Reopen(); err != nil {
		t.Fatal(err)
	}
	g.Run(45)
	if len(herons(g)) != 0 || len(g.World.Holders(turtles.Turtles)) != 3 {
		t.Errorf("later there are %d herons and %d turtles", len(herons(g)), len(g.World.Holders(turtles.Turtles)))
	}
	g.Emit(c.Hatched{At: g.Shore.MainPond})
	g.Run(1)
	if len(herons(g)) != 1 {
		t.Error("fry did not bring it back")
	}
}
