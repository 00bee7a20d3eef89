package air

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/view"
	"nishiki/render/internal/waves"
)

// overGarden is air that can step but not draw.
func overGarden() *Air {
	shore, water := terrain.NewShore(terrain.Start(1, 40)), waves.New()
	water.Follow(shore, mgl32.Vec2{}, 30)
	lens := view.NewLens(view.Orbit{Pitch: 0.9, DistanceM: usualDistanceM}, 0.5, 640, 360)
	a := &Air{}
	a.Follow(Garden{Tuning: assets.Defaults(), Shore: shore, Water: water, Lens: &lens, Sky: c.Sky{Hour: 9}, Wind: 1, Liveliness: 1})
	return a
}

func (a *Air) run(seconds int) {
	for range 10 * seconds {
		a.Step(0.1)
	}
}

func TestRainLeavesRingsAndThenNothing(t *testing.T) {
	a := overGarden()
	a.Sky.Rain = 1
	a.run(3)
	if len(a.drops) == 0 || len(a.rings) == 0 {
		t.Fatalf("rain makes %d drops and %d rings", len(a.drops), len(a.rings))
	}
	for _, r := range a.rings {
		if onWater := r.lifeS == a.RingTime; onWater && r.radiusM > a.Shore.Room(under(r.at)) {
			t.Fatalf("%+v spreads onto the land", r)
		}
	}
	a.Sky.Rain = 0
	a.run(4)
	if len(a.drops)+len(a.rings) > 0 {
		t.Errorf("%d drops and %d rings outlast the rain", len(a.drops), len(a.rings))
	}
}

func TestReducedMotionHasLessRain(t *testing.T) {
	lively, calm := overGarden(), overGarden()
	lively.Sky.Rain = 1
	calm.Sky.Rain = 1
	calm.Liveliness = 0.25
	lively.run(2)
	calm.run(2)
	if 2*len(calm.drops) > len(lively.drops) {
		t.Errorf("%d drops fall, against %d", len(calm.drops), len(lively.drops))
	}
}

func TestPetalsLandAndDoNotPileUp(t *testing.T) {
	a := overGarden()
	a.run(300)
	landed := 0
	for _, p := range a.petals {
		if p.landed {
			landed++
		}
		if p.ageS > 2*a.PetalFloat {
			t.Errorf("%+v has stayed too long", p)
		}
	}
	if landed == 0 || len(a.petals) > mostPetals {
		t.Errorf("%d of %d petals have landed", landed, len(a.petals))
	}
}
