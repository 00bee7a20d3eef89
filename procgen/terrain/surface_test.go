package terrain_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
)

var lawn = mgl32.Vec2{-12, 8}

// anywhere is a plot that holds the whole map.
var anywhere = terrain.Plot{Half: mgl32.Vec2{1000, 1000}}

func TestACoverLiesUnderItsStrokeAndCostsNothingOnceItIsGone(t *testing.T) {
	bare := terrain.Start(1, 40)
	east := lawn.Add(mgl32.Vec2{2, 0})
	raked := bare.Covered(anywhere, lawn, east, 1, terrain.Gravel)
	mossy := raked.Covered(anywhere, east, east, 0.5, terrain.Moss)
	got := []terrain.Cover{bare.CoverAt(lawn), raked.CoverAt(east), mossy.CoverAt(lawn), mossy.CoverAt(east), mossy.CoverAt(east.Mul(0.5))}
	if want := []terrain.Cover{terrain.NoCover, terrain.Gravel, terrain.Gravel, terrain.Moss, terrain.NoCover}; !slices.Equal(got, want) {
		t.Errorf("the covers are %v, not %v", got, want)
	}
	ground := terrain.NewGround(terrain.NewShore(mossy))
	if !ground.Worked(lawn, east) || ground.Worked(mgl32.Vec2{0, -9}, mgl32.Vec2{9, 0}) {
		t.Error("the worked ground is not where the strokes are")
	}
	_, covers := terrain.NewGround(terrain.NewShore(mossy.Covered(anywhere, lawn, east, 2, terrain.NoCover))).TakePixels()
	if covers != nil {
		t.Error("a garden without paint still has pixels for it")
	}
}

func TestShapedLandStaysGentleAndAboveTheWater(t *testing.T) {
	rng, m := rand.New(rand.NewPCG(1, 1)), terrain.Start(1, 40)
	first := terrain.NewShore(m)
	anywhere := func() mgl32.Vec2 { return mgl32.Vec2{-14 * rng.Float32(), 9 * rng.Float32()} }
	for i := range 150 {
		from, to, radiusM := anywhere(), anywhere(), 0.4+2.6*rng.Float32()
		if i%5 == 0 {
			m = first.Levelled(m, from, to, radiusM, 2*rng.Float32())
		} else {
			m = m.Raised(from, to, radiusM, rng.Float32()-0.4)
		}
	}
	if err := m.CheckSurface(); err != nil {
		t.Fatal(err)
	}
	shore := terrain.NewShore(m)
	for range 5000 {
		at := anywhere()
		heightM := shore.Height(at)
		if heightM > 0 != (first.Height(at) > 0) || heightM > terrain.HighestTendedM {
			t.Fatalf("the ground at %v went from %v m to %v m", at, first.Height(at), heightM)
		}
		slope := scalar.Hypot(shore.Height(at.Add(mgl32.Vec2{0.2, 0}))-heightM, shore.Height(at.Add(mgl32.Vec2{0, 0.2}))-heightM) / 0.2
		if shore.Distance(at) < -0.6 && slope > 0.6 {
			t.Fatalf("the slope at %v is %v", at, slope)
		}
	}
}

func TestAHillRisesAndCanBeLevelled(t *testing.T) {
	flat := terrain.NewShore(terrain.Start(1, 40))
	m := flat.Raised(lawn, lawn, 2, 0.4)
	if riseM := terrain.NewShore(m).Height(lawn) - flat.Height(lawn); scalar.Abs(riseM-0.4) > 0.03 {
		t.Errorf("the land rose by %v m", riseM)
	}
	for range 20 {
		m = flat.Levelled(m, lawn, lawn, 2, 0.3)
	}
	for _, at := range []mgl32.Vec2{lawn, lawn.Add(mgl32.Vec2{1.5, 0})} {
		if heightM := terrain.NewShore(m).Height(at); scalar.Abs(heightM-0.3) > 0.02 {
			t.Errorf("the levelled land at %v is %v m high", at, heightM)
		}
	}
}

func TestADamagedSurfaceIsRefused(t *testing.T) {
	for name, damage := range map[string]func(*terrain.Map){
		"short covers":  func(m *terrain.Map) { m.Covers = m.Covers[1:] },
		"no distances":  func(m *terrain.Map) { m.Inside = nil },
		"unknown cover": func(m *terrain.Map) { m.Covers[9] = 99 },
		"short heights": func(m *terrain.Map) { m.Rise = m.Rise[1:] },
		"a cliff":       func(m *terrain.Map) { m.Rise[9] = 500 },
		"a pit":         func(m *terrain.Map) { m.Rise[9] = -32768 },
	} {
		m := terrain.Start(1, 40).Covered(anywhere, lawn, lawn, 1, terrain.Sand).Raised(lawn, lawn, 2, 0.3)
		damage(m)
		if m.CheckSurface() == nil {
			t.Errorf("a map with %s was accepted", name)
		}
	}
}
