package item_test

import (
	"cmp"
	"reflect"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/procgen/internal/modeltest"
	"nishiki/procgen/item"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// sample is an item and its model.
type sample struct {
	item.Specimen
	model *model.Model
}

// samples spread every kind over seeds, sizes and seasons. They are built once for all tests.
var samples = sync.OnceValue(func() (all []sample) {
	tuning := assets.Defaults()
	for _, kind := range item.AllKinds() {
		count := uint32(24)
		least := float32(0.6)
		most := float32(1.6)
		if kind.SizeIsRadius() {
			count, least = 240, 0.12
		}
		if testing.Short() {
			count /= 4
		}
		for seed := range count {
			i := item.Item{Kind: kind, Seed: seed * 2654435761, Size: least + (most-least)*float32(seed)/float32(count)}
			s := item.Specimen{Item: i, Season: [...]season.Season{season.Best, season.Best, season.Winter}[seed%3]}
			all = append(all, sample{s, s.Build(tuning)})
		}
	}
	return all
})

func each(visit func(item.Item, *model.Model)) {
	for _, s := range samples() {
		visit(s.Item, s.model)
	}
}

// isBarrier reports whether an item is a fence or a hedge, which is never put in water.
func isBarrier(i item.Item) bool { return i.Kind.Drawing().Style == item.Barrier }

func TestAnyItemIsASoundSolid(t *testing.T) {
	each(func(i item.Item, m *model.Model) {
		if err := modeltest.Check(m); err != nil || !m.Solid && i.Kind != item.Hedge {
			t.Errorf("%+v: %v, solid %v", i, err, m.Solid)
		}
		var lowest float32
		for _, v := range m.Meshes[0].Points {
			lowest = min(lowest, v.At[1])
		}
		if lowest > -1.15 && !m.Floats && !isBarrier(i) {
			t.Errorf("%+v would float above the bed: it ends at %v", i, lowest)
		}
	})
}

func TestTheNextSeedGivesAnotherItem(t *testing.T) {
	tuning := assets.Defaults()
	for n := 0; n < len(samples()); n += 5 {
		s := samples()[n]
		s.Seed++
		if reflect.DeepEqual(s.model, s.Build(tuning)) {
			t.Errorf("%+v is the same as the seed before", s.Specimen)
		}
	}
}

func TestAFootprintMatchesTheMeshAtTheWaterline(t *testing.T) {
	each(func(i item.Item, m *model.Model) {
		if isBarrier(i) {
			return
		}
		for _, disc := range i.Footprint() {
			if gap := nearest(m, func(at mgl32.Vec2) float32 { return disc.RadiusM - at.Sub(disc.At).Len() }); gap > 0.1*disc.RadiusM {
				t.Errorf("%+v leaves %.2f m of %+v empty", i, gap, disc)
			}
		}
		// The mesh reaches past what is drawn by the clear margins of its faces.
		if out := -nearest(m, func(at mgl32.Vec2) float32 { return within(i, at) }); out > 0.04+0.4*i.Footprint()[0].RadiusM {
			t.Errorf("%+v stands %.2f m outside its footprint", i, out)
		}
	})
}

// nearest is the least that a measure gives where any edge crosses the waterline.
func nearest(m *model.Model, measure func(mgl32.Vec2) float32) float32 {
	least, mesh := float32(1000), &m.Meshes[0]
	for i, index := range mesh.Indices {
		if a, b := mesh.Points[index].At, mesh.Points[mesh.Indices[i/3*3+(i+1)%3]].At; (a[1] < 0) != (b[1] < 0) {
			at := a.Add(b.Sub(a).Mul(a[1] / (a[1] - b[1])))
			least = min(least, measure(mgl32.Vec2{at[0], at[2]}))
		}
	}
	return least
}

func within(i item.Item, at mgl32.Vec2) float32 {
	most := float32(-1000)
	for _, disc := range i.Footprint() {
		most = max(most, disc.RadiusM-at.Sub(disc.At).Len())
	}
	return most
}

func TestWaterPoursFromTheLipOfASpout(t *testing.T) {
	each(func(i item.Item, m *model.Model) {
		spout, pours := i.Spout()
		if i.Kind == item.Fountain && !pours || i.Kind == item.Rock && pours {
			t.Fatalf("%+v pours: %v", i, pours)
		}
		gap := float32(1000)
		for _, v := range m.Meshes[0].Points {
			gap = min(gap, v.At.Sub(spout).Len())
		}
		fallsFree := i.CatchM() > 0 || within(i, mgl32.Vec2{spout[0], spout[2]}) <= -0.3
		if pours && i.Kind != item.Waterfall && (gap > 0.06 || !fallsFree) {
			t.Errorf("%+v pours from %v, %.2f m from its mesh", i, spout, gap)
		}
	})
}

func TestItemsKeepToTheirBudgets(t *testing.T) {
	budgets := map[item.Kind]int{
		item.Rock: 460, item.SteppingStone: 70, item.Fountain: 480,
		item.Lantern: 1000, item.SnowLantern: 1000, item.PostLantern: 1000, item.HarpLantern: 1000, item.PaperLantern: 1000,
		item.Parasol: 1000, item.StoneMonk: 1000, item.BronzeCrane: 1000,
		item.Bridge: 1200, item.Basin: 1200, item.Bench: 1200, item.Gate: 1500, item.Torii: 1500, item.Boat: 1500, item.Well: 1500,
	}
	const building = 2500
	each(func(i item.Item, m *model.Model) {
		most := cmp.Or(budgets[i.Kind], building)
		if i.Kind == item.Rock && i.Size < 0.35 {
			most = 220
		}
		if err := modeltest.CheckBudget(m, most); err != nil {
			t.Errorf("%+v: %v", i, err)
		}
	})
}

func TestASteppingStoneIsNearlyFlush(t *testing.T) {
	each(func(i item.Item, m *model.Model) {
		if i.Kind == item.SteppingStone && (m.HeightM < 0.02 || m.HeightM > 0.06) {
			t.Errorf("%+v is %.3f m high", i, m.HeightM)
		}
	})
}

func BenchmarkBuild(b *testing.B) {
	tuning := assets.Defaults()
	for _, kind := range item.AllKinds() {
		b.Run(kind.String(), func(b *testing.B) {
			for b.Loop() {
				item.Build(item.Item{Kind: kind, Seed: 1, Size: 1}, tuning)
			}
		})
	}
}
