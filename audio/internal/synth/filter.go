package synth

import (
	"math"

	"nishiki/audio/internal/sample"
	"nishiki/internal/lib/scalar"
)

// flatQ gives a low or high pass no bump at its corner.
const flatQ = math.Sqrt2 / 2

// filter is a two-pole state-variable filter with trapezoidal integrators, which stays stable while it is retuned.
type filter struct {
	hz, q    float32
	g, scale float32
	states   [2][2]float32 // for each channel
}

func (f *filter) tune(hz, q float32) {
	if hz == f.hz && q == f.q {
		return
	}
	f.hz, f.q = hz, q
	f.g = float32(math.Tan(math.Pi / sample.Hz * float64(scalar.Clamp(hz, 10, topHz))))
	f.scale = 1 / (1 + f.g/q + f.g*f.g)
}

// apply replaces sound with a mix of its low, band and high parts.
func (f *filter) apply(channels []step, lows, bands, highs float32) {
	g, scale, damping := f.g, f.scale, f.g+1/f.q
	for c := range channels {
		s1, s2 := f.states[c][0], f.states[c][1]
		for i, x := range &channels[c] {
			high := (x - damping*s1 - s2) * scale
			band := g*high + s1
			low := g*band + s2
			s1, s2 = band+g*high, low+g*band
			channels[c][i] = low*lows + band*bands + high*highs
		}
		f.states[c] = [2]float32{FlushDenormal(s1), FlushDenormal(s2)}
	}
}

// FlushDenormal rounds a tiny value to 0, before it decays into the denormal numbers, which are slow.
func FlushDenormal(x float32) float32 {
	if scalar.Abs(x) < 1e-9 {
		return 0
	}
	return x
}
