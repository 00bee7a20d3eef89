package waves

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
)

const dt = 1.0 / 41

var brisk = Motion{SpeedMps: 1, LifeS: 20, DryingS: 7}

// lake is water south of z = 0. If it flows, it is a stream running east along z = 1.
func lake(flows bool, obstacles ...terrain.Obstacle) *Field {
	m := &terrain.Map{Grid: terrain.Grid{Columns: 120, Rows: 120}}
	m.Stream.Points = []mgl32.Vec2{{-14, -14}, {-13, -14}}
	if flows {
		m.Stream.Points = []mgl32.Vec2{{-14, 1}, {14, 1}}
	}
	for cell := range m.Columns * m.Rows {
		m.Wet = append(m.Wet, int16(1000*scalar.Clamp(m.Centre(0, cell/m.Columns)[1], -1, 1)))
	}
	f := New()
	f.Follow(terrain.NewShore(m).With(obstacles), mgl32.Vec2{0, 3}, 11)
	return f
}

// highest runs the field for a while, and returns the greatest swing at a point and when it came.
func highest(f *Field, m Motion, at mgl32.Vec2, seconds float32) (swingM, whenS float32) {
	for t := float32(dt); t < seconds; t += dt {
		f.Step(dt, m)
		if scalar.Abs(f.Height(at)) > swingM {
			swingM, whenS = scalar.Abs(f.Height(at)), t
		}
	}
	return swingM, whenS
}

func TestWaterIsStillWithoutACause(t *testing.T) {
	if swing, _ := highest(lake(true), Motion{1, 3, 1, 1}, mgl32.Vec2{0, 1}, 2); swing > 1e-6 {
		t.Errorf("it moved by %g m", swing)
	}
}

func TestARingTravelsAtItsSpeedInEveryDirection(t *testing.T) {
	for _, way := range []mgl32.Vec2{{1, 0}, {0.7071, 0.7071}} {
		f, from := lake(false), mgl32.Vec2{0, 4}
		f.Poke(from, 0.3, 0.05)
		if swing, when := highest(f, brisk, from.Add(way.Mul(2)), 3); swing < 0.002 || scalar.Abs(when-2) > 0.25 {
			t.Errorf("along %v, a swing of %.4f m came after %.2f s, want 2", way, swing, when)
		}
	}
}

func TestWavesBounceOffShoresAndRocks(t *testing.T) {
	echo := func(f *Field, from mgl32.Vec2) float32 {
		f.Poke(from, 0.25, 0.05)
		highest(f, brisk, from, 1.5)
		swing, _ := highest(f, brisk, from, 1)
		return swing
	}
	open := echo(lake(false), mgl32.Vec2{0, 4})
	shore := echo(lake(false), mgl32.Vec2{0, 1})
	rock := echo(lake(false, terrain.Obstacle{At: mgl32.Vec2{2, 4}, RadiusM: 1}), mgl32.Vec2{0, 4})
	if shore < 10*open || rock < 10*open {
		t.Errorf("echoes: %g m in open water, %g from the shore and %g from a rock", open, shore, rock)
	}
}

func TestTheStreamCarriesWavesAlong(t *testing.T) {
	arrival := func(x float32) float32 {
		f := lake(true)
		f.Poke(mgl32.Vec2{0, 1}, 0.3, 0.05)
		_, when := highest(f, Motion{SpeedMps: 1, LifeS: 20, FlowMps: 0.4, DryingS: 7}, mgl32.Vec2{x, 1}, 1.7)
		return when
	}
	if down, up := arrival(0.9), arrival(-0.9); down > 0.6*up {
		t.Errorf("a wave took %.2f s downstream and %.2f s upstream", down, up)
	}
}

func TestTheShoreStaysWetAndDriesSlowly(t *testing.T) {
	f := lake(false)
	f.Poke(mgl32.Vec2{0, 0.6}, 0.3, 0.1)
	column, row := f.cellOf(mgl32.Vec2{0, -0.02})
	markAfter := func(seconds float32) float32 {
		highest(f, Motion{SpeedMps: 1, LifeS: 1, DryingS: 7}, mgl32.Vec2{}, seconds)
		return f.wet[row*Side+column]
	}
	if fresh, later, dry := markAfter(1), markAfter(3), markAfter(20); fresh < 0.004 || later < fresh/2 || dry > fresh/10 {
		t.Errorf("the mark stood at %g, %g and %g m", fresh, later, dry)
	}
}

func TestWavesDieDownAtTheWildestTuning(t *testing.T) {
	f := lake(true, terrain.Obstacle{At: mgl32.Vec2{1, 1.2}, RadiusM: 0.4})
	f.Poke(mgl32.Vec2{0, 1}, 0.1, 0.3)
	for range 600 {
		f.Step(0.1, Motion{SpeedMps: 3, LifeS: 20, FlowMps: 2, DryingS: 1})
	}
	for _, h := range f.now {
		if !(scalar.Abs(h) < 0.01) {
			t.Fatalf("a wave of %g m is left", h)
		}
	}
}
