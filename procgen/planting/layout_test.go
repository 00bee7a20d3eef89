package planting_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/procgen/item"
	"nishiki/procgen/plant"
	"nishiki/procgen/planting"
	"nishiki/procgen/terrain"
)

func eachLayout(t *testing.T, seeds uint64, koi int, check func(*testing.T, planting.Layout, garden)) {
	for _, layout := range planting.Layouts() {
		for seed := range seeds {
			t.Run(fmt.Sprintf("%v seed %d with %d koi", layout, seed, koi), func(t *testing.T) {
				g := layout.Garden(seed, koi)
				check(t, layout, garden{g.Shore, g.Spots})
			})
		}
	}
}

func TestEveryLayoutIsWellPlanted(t *testing.T) {
	eachLayout(t, 6, 40, func(t *testing.T, layout planting.Layout, g garden) {
		if layout == planting.Classic { // it was planted before there was a wall
			return
		}
		if empty := layout == planting.Empty; empty != (len(g.spots) == 0) || !empty && len(g.spots) < 250 || len(g.spots) > 480 {
			t.Errorf("it has %d things", len(g.spots))
		}
		if err := g.CheckSurface(); err != nil {
			t.Error(err)
		}
		g.koiCanPass(t)
		species := map[plant.Species]bool{}
		for _, s := range g.spots {
			if !g.Tends(s.At) {
				t.Errorf("%+v is outside the wall", s)
			}
			if s.Item.Size == 0 {
				species[s.Plant.Species] = true
				g.standsClear(t, s)
			}
		}
		if len(species) > 2*len(plant.AllSpecies())/3 {
			t.Errorf("it has %d species, which leaves few to find", len(species))
		}
	})
}

// standsClear checks that a plant is on ground that suits it, in no lantern, and is no tree at the end of a bridge.
func (g garden) standsClear(t *testing.T, s planting.Spot) {
	if least, most := s.Plant.Species.Depths(); g.Distance(s.At) < least || g.Distance(s.At) > most {
		t.Errorf("%v stands at %.2f m", s.Plant.Species, g.Distance(s.At))
	}
	rules := s.Plant.Species.Planting()
	for _, other := range g.spots {
		if other.Item.Size == 0 {
			continue
		}
		reachM := s.Plant.Size * max(rules.RoomM, 0.8*rules.CrownM)
		if strings.Contains(other.Item.Kind.String(), "lantern") && other.At.Sub(s.At).Len() < reachM+0.2 {
			t.Errorf("%v grows through the %v at %v", s.Plant.Species, other.Item.Kind, other.At)
		}
		if other.Item.Kind.Drawing().Style != item.Crossing || rules.HeightM == 0 {
			continue
		}
		for _, end := range []float32{-0.5, 0.5} {
			if at := place(other, mgl32.Vec2{end * other.Item.LengthM(), 0}); g.Distance(at) < 0 && at.Sub(s.At).Len() < reachM {
				t.Errorf("%v stands at the end of the bridge at %v", s.Plant.Species, other.At)
			}
		}
	}
}

func TestEveryLayoutGrowsToHoldItsKoi(t *testing.T) {
	sizes := []int{1, 300, 4096, 65536}
	if testing.Short() {
		sizes = sizes[:3]
	}
	for _, koi := range sizes {
		for _, layout := range planting.Layouts() {
			g := terrain.NewShore(layout.Water(uint64(koi), koi))
			main, mainWet := g.PondAt(g.MainPond)
			breeding, breedingWet := g.PondAt(g.BreedingPond)
			apart := mainWet && breedingWet && main != breeding && g.Ponds[main].Habitable() && g.Ponds[breeding].Habitable()
			if !apart || g.Ponds[main].AreaM2 < 0.97*float32(koi) || g.Columns*g.Rows > 4<<20 {
				t.Errorf("%v for %d koi has the ponds %+v on %v", layout, koi, g.Ponds, g.Grid)
			}
		}
	}
}

func TestASeedChangesTheWaterOfALayout(t *testing.T) {
	for _, layout := range slices.DeleteFunc(planting.Layouts(), func(l planting.Layout) bool { return l == planting.Classic }) {
		if !reflect.DeepEqual(layout.Garden(1, 40), layout.Garden(1, 40)) {
			t.Errorf("%v does not follow from its seed alone", layout)
		}
		first := terrain.NewShore(layout.Water(0, 40))
		var wet, moved int
		for seed := range uint64(6) {
			other := terrain.NewShore(layout.Water(1+seed, 40))
			for cell := range first.Wet {
				at := first.Centre(cell%first.Columns, cell/first.Columns)
				if first.Distance(at) > 0 && first.Tends(at) {
					wet++
					if other.Distance(at) <= 0 {
						moved++
					}
				}
			}
		}
		if 3*moved < wet {
			t.Errorf("other seeds of %v move only %d%% of its water", layout, 100*moved/wet)
		}
	}
}

func TestTheClassicLayoutIsTheFirstGarden(t *testing.T) {
	var unset planting.Layout
	g, first := unset.Garden(7, 40), plan(7, 40)
	if !reflect.DeepEqual(g.Map, first.Map) || !slices.Equal(g.Spots, first.spots) {
		t.Error("it differs")
	}
}

func TestLayoutsAreFoundByNameAndChosenBySeed(t *testing.T) {
	chosen := map[planting.Layout]bool{}
	for seed := range uint64(50) {
		chosen[planting.LayoutFor(seed)] = true
	}
	for _, layout := range planting.Layouts() {
		found, err := planting.ParseLayout(strings.ToUpper(layout.String()))
		if found != layout || err != nil || strings.Contains(layout.Label()+layout.About(), "layouts.") {
			t.Errorf("%v: found %v, %v; called %q", layout, found, err, layout.Label())
		}
		if chosen[layout] == (layout == planting.Classic || layout == planting.Empty) {
			t.Errorf("%v is chosen by a seed: %v", layout, chosen[layout])
		}
	}
}
