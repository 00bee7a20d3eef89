package waves

import (
	"math/rand/v2"
	"testing"

	"nishiki/internal/lib/scalar"
)

// noise is random heights, with some dry cells.
func noise(seed uint64, least, most float32) *grid {
	rng, cells := rand.New(rand.NewPCG(seed, 1)), new(grid)
	for i := range cells {
		if i%11 != 0 {
			cells[i] = scalar.Mix(least, most, rng.Float32())
		}
	}
	return cells
}

// The first and last rows that a span may lie in, and a short span.
var testSpans = []span{{rim * Side, (rim + 1) * Side}, {100*Side + 16, 100*Side + 24}, {(Side - rim - 1) * Side, (Side - rim) * Side}}

func wantSameHeights(t *testing.T, got, want *grid) {
	t.Helper()
	for i := range got {
		if !(scalar.Abs(got[i]-want[i]) < 1e-7) {
			t.Fatalf("cell %d is %g, and %g in plain Go", i, got[i], want[i])
		}
	}
}

func TestThisProcessorsStepAgreesWithPlainGo(t *testing.T) {
	got, want, now, open := noise(1, -0.02, 0.02), noise(1, -0.02, 0.02), noise(2, -0.02, 0.02), noise(3, 0.9, 1)
	weights := &stepWeights{level: 0.99, keep: 0.95, pull: 0.05}
	for _, s := range testSpans {
		stepSpan(got, now, open, s, weights)
		stepPlain(want, now, open, s, weights)
	}
	wantSameHeights(t, got, want)
}

func TestThisProcessorsDentAgreesWithPlainGo(t *testing.T) {
	gotNow, wantNow, gotBefore, wantBefore := noise(1, -0.02, 0.02), noise(1, -0.02, 0.02), new(grid), new(grid)
	open := noise(3, 0.9, 1)
	var d dent
	for i := range Side {
		d.outs[i], d.falls[i] = spreadOf(float32(i-20) / 50)
	}
	for _, s := range testSpans {
		dentSpan(gotNow, gotBefore, open, s, &d, 0.3, 0.05)
		dentPlain(wantNow, wantBefore, open, s, &d, 0.3, 0.05)
	}
	wantSameHeights(t, gotNow, wantNow)
	wantSameHeights(t, gotBefore, wantBefore)
}

func TestThisProcessorsEncodingAgreesWithPlainGo(t *testing.T) {
	before, now, wet := noise(1, -0.02, 0.02), noise(2, -0.02, 0.02), noise(3, 0, 0.05)
	e := &encoding{t: 0.3, slope: 0.016, height: 0.02, curve: 0.008, twist: 0.03}
	var got, want [3]texels // the surface, the lenses, and the surface without lenses
	for _, s := range testSpans {
		encodeSpan(&got[0], &got[1], before, now, wet, s, e)
		encodePlain(&want[0], &want[1], before, now, wet, s, e)
		encodeSpan(&got[2], nil, before, now, wet, s, e)
		encodePlain(&want[2], nil, before, now, wet, s, e)
	}
	for n := range got {
		for i, b := range got[n] {
			if off := int(b) - int(want[n][i]); off < -1 || off > 1 {
				t.Fatalf("byte %d of picture %d is %d, and %d in plain Go", i, n, b, want[n][i])
			}
		}
	}
}
