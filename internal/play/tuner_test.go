package play

import (
	"maps"
	"testing"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/koicode"
	"nishiki/procgen/variety"
	"nishiki/render/ui"
)

func TestAnEditOnItsWayIsNotBlamedOnThePlayersSettings(t *testing.T) {
	defaults := assets.Defaults()
	edited, _ := defaults.With("water.depth", "0.9")
	edited, _ = edited.With("light.clarity", "3")
	r := &reloader{arriving: map[string]bool{}, fixed: []assets.Setting{{Key: "light.clarity"}}}
	r.fromFiles.Store(defaults)
	want := func(active *assets.Tuning, keys ...string) {
		t.Helper()
		r.setActive(active)
		wanted := map[string]string{}
		for _, key := range keys {
			wanted[key] = active.Value(key)
		}
		if got := r.overridden(); !maps.Equal(got, wanted) {
			t.Errorf("got %v, want %v", got, wanted)
		}
	}
	r.takeFromFiles(edited)
	want(defaults, "light.clarity")
	arrived, _ := defaults.With("water.depth", "0.9")
	want(arrived, "light.clarity")
	want(defaults, "light.clarity", "water.depth") // the player has set it back
}

func TestTheColoursOfEveryCardAreTunables(t *testing.T) {
	for rarity := range variety.RarityCount {
		for _, thing := range []c.Thing{{}, {Pedigree: new(koicode.Pedigree)}} {
			for _, key := range ui.CardColorKeys(&c.Face{Thing: thing, Rarity: rarity}) {
				if _, err := assets.Defaults().With(key, "#123456"); err != nil {
					t.Error(err)
				}
			}
		}
	}
}
