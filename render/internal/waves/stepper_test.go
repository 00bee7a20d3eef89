package waves

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestUnevenFramesKeepTimeAndLetTheWaterCalm(t *testing.T) {
	f := lake(false)
	at := mgl32.Vec2{0, 4}
	slow := Motion{SpeedMps: 0.3, LifeS: 3, DryingS: 7}
	f.Poke(at, 0.1, 0.05)
	var stride Stepper
	rng := rand.New(rand.NewPCG(1, 2))
	given := 0
	stepped := 0
	for range 300 {
		ticks := 1 + rng.IntN(3)
		steps, each := stride.Take(ticks, f.LongestStepS(slow.SpeedMps, 0)/dt)
		for range steps {
			f.Step(dt*float32(each), slow)
		}
		given, stepped = given+ticks, stepped+steps*each
		if t0, t1 := stride.Blend(0), stride.Blend(1); t0 < 0 || t1 > 1 {
			t.Fatalf("the last tick runs from %g to %g of a step", t0, t1)
		}
	}
	if swing, _ := highest(f, slow, at, 1); swing > 1e-4 || stepped > given || stepped < given-10 {
		t.Errorf("after %d of %d ticks, the water swings by %g m", stepped, given, swing)
	}
}
