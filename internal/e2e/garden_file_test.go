package e2e

import (
	"image"
	"path/filepath"
	"slices"
	"testing"

	"nishiki/internal/save"
)

func TestAGardenFileDroppedOnTheWindowBecomesANewGarden(t *testing.T) {
	sample, err := filepath.Abs("../gardenfile/testdata/format-1.nishiki")
	if err != nil {
		t.Fatal(err)
	}
	w := launch(t, newGarden(t), append(dyes(), "--paused")...)
	w.point(image.Pt(width/2, 4))
	school(w)
	w.drop(fileURI(sample))
	gardens := save.GardensDir{Path: filepath.Join(filepath.Dir(w.log), "nishiki", "gardens")}
	w.until("the game goes to the new garden", func() bool {
		home, _ := gardens.Home("none") // it is vacant until then
		return slices.ContainsFunc(gardens.List(), func(g save.Entry) bool { return g.Dir == home && g.Name == "錦の庭" })
	})
	w.quit()
	if own, there := save.Describe(w.garden); !there || own.Name == "錦の庭" {
		t.Errorf("the player's own garden is now %+v", own)
	}
}
