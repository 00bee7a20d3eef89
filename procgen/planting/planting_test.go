package planting_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
	"nishiki/procgen/planting"
	"nishiki/procgen/terrain"
)

type garden struct {
	*terrain.Shore
	spots []planting.Spot
}

func plan(seed uint64, koi int) garden {
	shore := terrain.NewShore(terrain.Start(seed, koi))
	return garden{shore, planting.Plan(shore, seed)}
}

func place(s planting.Spot, local mgl32.Vec2) mgl32.Vec2 {
	return s.At.Add(mgl32.Rotate2D(s.Turn).Mul2x1(local))
}

func TestEveryGardenKeepsTheRules(t *testing.T) {
	for _, size := range []struct{ koi, seeds int }{{40, 24}, {100, 6}, {300, 4}, {4096, 1}} {
		for seed := range uint64(size.seeds) {
			t.Run(fmt.Sprintf("%d koi seed %d", size.koi, seed), func(t *testing.T) {
				g := plan(seed, size.koi)
				g.hasEverything(t)
				g.landmarksStandWell(t)
				g.koiCanPass(t)
			})
		}
	}
}

func (g garden) hasEverything(t *testing.T) {
	kinds, species := map[item.Kind]bool{}, map[plant.Species]bool{}
	for _, s := range g.spots {
		if !g.Contains(s.At) {
			t.Errorf("%+v is off the map", s)
		}
		if s.Item.Size > 0 {
			kinds[s.Item.Kind] = true
			continue
		}
		species[s.Plant.Species] = true
		if least, most := s.Plant.Species.Depths(); g.Distance(s.At) < least || g.Distance(s.At) > most {
			t.Errorf("%v stands at %.2f m", s.Plant.Species, g.Distance(s.At))
		}
	}
	const leastKinds, leastSpecies = 5, 10 // those of the first release; a later one need not be in a new garden
	if len(kinds) < leastKinds || len(species) < leastSpecies || len(g.spots) > 2500 {
		t.Errorf("%d spots, with %v and %v", len(g.spots), kinds, species)
	}
}

func (g garden) landmarksStandWell(t *testing.T) {
	breeding, _ := g.PondAt(g.BreedingPond)
	for _, s := range g.spots {
		switch s.Item.Kind {
		case item.Bridge:
			end := mgl32.Vec2{item.BridgeHalfLengthM, 0}
			if !g.InStream(s.At) || g.Distance(place(s, end)) > -0.3 || g.Distance(place(s, end.Mul(-1))) > -0.3 {
				t.Errorf("the bridge at %v does not span the stream", s.At)
			}
		case item.Fountain:
			spout, _ := s.Item.Spout()
			if pond, wet := g.PondAt(place(s, mgl32.Vec2{spout[0], spout[2]})); !wet || pond != breeding || g.Distance(s.At) > 0 {
				t.Errorf("the fountain at %v misses the breeding pond", s.At)
			}
		case item.Lantern, item.SteppingStone:
			if g.Distance(s.At) > -0.3 {
				t.Errorf("a %v at %v is in the water", s.Item.Kind, s.At)
			}
		}
	}
}

// koiCanPass floods the water that is clear of banks and items from one place in each pond, which must reach it all.
func (g garden) koiCanPass(t *testing.T) {
	const clearM, stepM = 0.45, 0.1
	half := g.Half()
	columns, rows := int(2*half[0]/stepM), int(2*half[1]/stepM)
	at := func(cell int) mgl32.Vec2 {
		return mgl32.Vec2{float32(cell % columns), float32(cell / columns)}.Mul(stepM).Sub(half)
	}
	cellAt := func(p mgl32.Vec2) int { return int((p[1]+half[1])/stepM)*columns + int((p[0]+half[0])/stepM) }
	open := make([]bool, columns*rows)
	for cell := range open {
		open[cell] = g.Distance(at(cell)) >= clearM
	}
	for _, s := range g.spots {
		if s.Item.Size == 0 {
			continue
		}
		for _, disc := range s.Item.Footprint() {
			middle, reach := place(s, disc.At), int((disc.RadiusM+clearM)/stepM)+2
			for i := range 4 * reach * reach {
				cell := cellAt(middle) + (i/(2*reach)-reach)*columns + i%(2*reach) - reach
				if cell >= 0 && cell < len(open) && at(cell).Sub(middle).Len() < disc.RadiusM+clearM {
					open[cell] = false
				}
			}
		}
	}
	starts := []mgl32.Vec2{g.MainPond, g.BreedingPond, g.Stream.Points[g.Stream.Source]}
	for i, pond := range g.Ponds {
		isStart := func(at mgl32.Vec2) bool {
			its, _ := g.PondAt(at)
			return its == i
		}
		if !slices.ContainsFunc(starts, isStart) {
			starts = append(starts, pond.Deepest)
		}
	}
	for _, from := range starts {
		if !open[cellAt(from)] {
			t.Errorf("%v is not open water", from)
		}
		for edge := []int{cellAt(from)}; len(edge) > 0; edge = edge[1:] {
			for _, step := range [...]int{-columns - 1, -columns, 1 - columns, -1, 1, columns - 1, columns, columns + 1} {
				if next := edge[0] + step; next >= 0 && next < len(open) && open[next] {
					open[next], edge = false, append(edge, next)
				}
			}
		}
	}
	if cell := slices.Index(open, true); cell >= 0 {
		t.Errorf("the water at %v is walled off", at(cell))
	}
}

func TestTreesLeaveThePondsInView(t *testing.T) {
	const squareM = 0.25
	tuning := assets.Defaults()
	eachLayout(t, 2, 40, func(t *testing.T, _ planting.Layout, g garden) {
		hidden := map[[2]int]bool{}
		for _, s := range g.spots {
			if s.Item.Size > 0 || s.Plant.Species.Planting().HeightM == 0 || g.Distance(s.At) < -6 {
				continue
			}
			for _, v := range plant.Grow(s.Plant, tuning).Meshes[0].Points {
				// At the first view's pitch, each metre of height hides what lies this far to the north.
				behind := place(s, mgl32.Vec2{v.At[0], v.At[2]}).Sub(mgl32.Vec2{0, 0.73 * v.At[1]})
				if g.Distance(behind) > 0.3 && !g.InStream(behind) {
					hidden[[2]int{int(behind[0] / squareM), int(behind[1] / squareM)}] = true
				}
			}
		}
		if m2 := float32(len(hidden)) * squareM * squareM; m2 > 1 {
			t.Errorf("trees hide %.1f m² of pond", m2)
		}
	})
}

func TestASeedGivesOneGarden(t *testing.T) {
	g := plan(3, 40)
	if !slices.Equal(g.spots, plan(3, 40).spots) || slices.Equal(g.spots, planting.Plan(g.Shore, 4)) {
		t.Error("the planting does not follow from its seed alone")
	}
}

func BenchmarkPlan(b *testing.B) {
	for _, koi := range []int{40, 4096, 65536} {
		b.Run(fmt.Sprint(koi), func(b *testing.B) {
			g := plan(1, koi)
			for b.Loop() {
				planting.Plan(g.Shore, 1)
			}
			b.ReportMetric(float64(len(g.spots)), "spots")
		})
	}
}

func BenchmarkLayouts(b *testing.B) {
	for _, layout := range planting.Layouts() {
		for _, koi := range []int{40, 65536} {
			b.Run(fmt.Sprint(layout, "/", koi), func(b *testing.B) {
				var spots int
				for b.Loop() {
					spots = len(layout.Garden(1, koi).Spots)
				}
				b.ReportMetric(float64(spots), "spots")
			})
		}
	}
}
