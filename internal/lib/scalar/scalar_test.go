package scalar_test

import (
	"math"
	"testing"

	"nishiki/internal/lib/scalar"
)

func TestValuesAtTheEdges(t *testing.T) {
	for name, test := range map[string]struct{ got, want float32 }{
		"Abs":               {scalar.Abs(-2.5), 2.5},
		"Floor below 0":     {float32(scalar.Floor(-0.25)), -1},
		"Hypot":             {scalar.Hypot(-3, 4), 5},
		"Atan2 takes y, x":  {scalar.Atan2(1, 0), scalar.Tau / 4},
		"Clamp below":       {scalar.Clamp(-9, 1, 2), 1},
		"Clamp above":       {scalar.Clamp(9, 1, 2), 2},
		"Mix extrapolates":  {scalar.Mix(2, 4, 1.5), 5},
		"Smoothstep":        {scalar.Smoothstep(2, 6, 3), 5.0 / 32},
		"Smoothstep beyond": {scalar.Smoothstep(2, 6, 9), 1},
		"Smoothstep down":   {scalar.Smoothstep(6, 2, 3), 27.0 / 32},
	} {
		if test.got != test.want {
			t.Errorf("%s is %v, want %v", name, test.got, test.want)
		}
	}
}

func TestEasingDoesNotDependOnTheFrameRate(t *testing.T) {
	for _, frames := range []int{1, 30, 240} {
		gap := float32(1)
		for range frames {
			gap -= gap * scalar.Ease(1/float32(frames), 0.5)
		}
		if want := math.Exp(-2); math.Abs(float64(gap)-want) > 1e-4 {
			t.Errorf("after a second of %d frames the gap is %v, want %v", frames, gap, want)
		}
	}
}

func TestHashesSpreadEvenly(t *testing.T) {
	var tenths [10]int
	for i := range 10_000 {
		tenths[int(10*scalar.Hash(i%100-50, i/100-50, 3))]++
	}
	for tenth, count := range tenths {
		if count < 880 || count > 1120 {
			t.Errorf("%d of 10,000 hashes fall in tenth %d", count, tenth)
		}
	}
}

func TestNoiseIsSmoothAndPassesThroughTheHashes(t *testing.T) {
	for step := -300; step < 300; step++ {
		x := float32(step) / 100
		if jump := scalar.Abs(scalar.Noise(x+0.01, x, 1) - scalar.Noise(x, x, 1)); jump > 0.016 {
			t.Fatalf("it jumps by %v at %v", jump, x)
		}
	}
	if got := scalar.Noise(-2, 5, 1); got != scalar.Hash(-2, 5, 1) || got == scalar.Noise(-2, 5, 2) {
		t.Errorf("at a lattice point it is %v", got)
	}
}
