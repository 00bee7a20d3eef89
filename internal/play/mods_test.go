package play

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	c "nishiki/components"
	"nishiki/internal/exchange"
	"nishiki/internal/mod"
	"nishiki/procgen/plant"
)

func TestOnlyAModThatIsDroppedOnItsPageIsInstalledUnasked(t *testing.T) {
	code := []byte(exchange.Code(c.FromCatalogue(c.PlantCard, uint8(plant.Azalea), 1)))
	dropped := t.TempDir()
	err := os.CopyFS(dropped, fstest.MapFS{
		"otter/mod.star": {}, "cards/shows/codes.txt": {Data: code}, "both/codes.txt": {Data: code}, "both/mod.star": {},
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, drop := range []struct {
		name                     string
		onPage                   bool
		cards, offers, installed int
	}{
		{"otter", true, 0, 0, 1}, {"otter", false, 0, 1, 0},
		{"cards", true, 1, 0, 0}, {"cards", false, 1, 0, 0},
		{"both", true, 1, 1, 0}, {"both", false, 1, 0, 0},
	} {
		w := &window{mods: mod.NewManager(t.TempDir(), false)}
		var h exchange.Importer
		h.Dropped(w.takeMods(&h, []string{filepath.Join(dropped, drop.name)}, drop.onPage)...)
		if list := w.Mods(); len(h.Things) != drop.cards || len(list.Offers) != drop.offers || len(list.Mods) != drop.installed {
			t.Errorf("%+v gave %d cards and %+v", drop, len(h.Things), list)
		}
	}
}
