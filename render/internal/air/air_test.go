package air

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/model"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/paint"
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
	a.plantTree("cherry", a.PetalColor)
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

func TestOnlyAStormBlowsLeavesAndTheyDoNotOutlastIt(t *testing.T) {
	a := overGarden()
	blown := func() (count int) {
		for _, p := range a.petals {
			if p.blown {
				count++
			}
		}
		return count
	}
	a.run(10)
	inBreeze := blown()
	a.Wind = 2.3
	a.run(10)
	inStorm := blown()
	a.Wind = 1
	a.run(30)
	if inBreeze > 0 || inStorm < 20 || blown() > 0 {
		t.Errorf("%d leaves are blown before a storm, %d in it and %d after", inBreeze, inStorm, blown())
	}
}

// withFountain has one pouring eastward into the main pond.
func withFountain() *Air {
	a := overGarden()
	pond := a.Shore.MainPond
	a.Spouts = []Spout{{Lip: over(pond, 0.5), From: pond.Sub(mgl32.Vec2{1, 0})}}
	return a
}

func TestAFountainsStreamArcsAwayFromItAndEndsOnTheWater(t *testing.T) {
	a := withFountain()
	j := a.jetOf(a.Spouts[0])
	foot := j.at(1)
	if way := foot.Sub(a.Spouts[0].Lip); way[0] < 0.05 || way[2] != 0 || mgl32.Abs(foot[1]) > 0.001 {
		t.Errorf("from %v it lands at %v", a.Spouts[0].Lip, foot)
	}
	a.pour(0.1)
	if a.Water.Height(under(foot)) == 0 {
		t.Error("it leaves the water flat")
	}
}

func TestAWaterfallMovesAndBeatsThePond(t *testing.T) {
	a := withFountain()
	foot := over(under(a.Spouts[0].Lip), 0)
	a.Spouts, a.Chutes = nil, []model.Chute{model.NewChute(foot.Add(mgl32.Vec3{0, 1, -0.6}), foot, 0.6)}
	a.pour(0.1)
	if a.Water.Height(under(foot)) == 0 {
		t.Error("it leaves the water flat")
	}
	light := paint.LightOf(a.Tuning)
	a.gather(Moment{Light: &light})
	before := slices.Clone(a.pours.Vertices)
	a.gather(Moment{Light: &light, Seconds: 0.1})
	if len(before) == 0 || a.pours.Vertices[0].SrcY <= before[0].SrcY {
		t.Errorf("of %d vertices, the first shows the same water later", len(before))
	}
}

func TestABasinCatchesItsStream(t *testing.T) {
	a := withFountain()
	a.Spouts[0].CatchM = 0.3
	j := a.jetOf(a.Spouts[0])
	a.pour(0.1)
	if foot := j.at(1); mgl32.Abs(foot[1]-0.3) > 0.001 || a.Water.Height(under(foot)) != 0 {
		t.Errorf("it lands at %v, and the pond there is at %v", foot, a.Water.Height(under(foot)))
	}
}

func TestAFairDayTakesFewVertices(t *testing.T) {
	a := withFountain()
	a.plantTree("cherry", a.PetalColor)
	a.run(60)
	light := paint.LightOf(a.Tuning)
	a.gather(Moment{Light: &light})
	vertices := 0
	for _, l := range a.layers() {
		vertices += len(l.Vertices)
	}
	if len(a.leaves.Vertices) == 0 || len(a.pours.Vertices) == 0 || vertices > 1500 {
		t.Errorf("of %d vertices, leaves have %d and the fountain %d", vertices, len(a.leaves.Vertices), len(a.pours.Vertices))
	}
}

// BenchmarkFrame is a step and the vertices of a frame.
func BenchmarkFrame(b *testing.B) {
	for name, sky := range map[string]c.Sky{
		"day": {Hour: 9}, "night": {Hour: 23, Dusk: 1, Year: 1}, "storm": {Hour: 15, Rain: 1, Wind: 1},
		"autumn": {Hour: 9, Year: 2}, "snow": {Hour: 9, Snow: 1, Year: 3},
	} {
		b.Run(name, func(b *testing.B) {
			a := withFountain()
			a.Sky = sky
			a.Wind += 1.3 * sky.Wind
			a.run(60)
			light := paint.LightUnder(a.Tuning, sky)
			for b.Loop() {
				a.Step(1.0 / 41)
				a.gather(Moment{Light: &light})
			}
			vertices := 0
			for _, l := range a.layers() {
				vertices += len(l.Vertices)
			}
			b.ReportMetric(float64(vertices), "vertices")
		})
	}
}
