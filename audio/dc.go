package audio

import (
	"math"

	"nishiki/internal/scalar"
)

// dcRate puts the filter's corner at 20 Hz, under anything that can be heard.
const dcRate = 2 * math.Pi * 20 / sampleHz

// dcFilter takes away each channel's slow average, which would waste headroom and thump.
type dcFilter [2]float32

func (f *dcFilter) apply(b *block) {
	for side, average := range f {
		for i := range b {
			average += (b[i][side] - average) * dcRate
			b[i][side] -= average
		}
		f[side] = flushed(average)
	}
}

// flushed ends a dying value at 0 before it reaches the denormal numbers, which are slow.
func flushed(x float32) float32 {
	if scalar.Abs(x) < 1e-9 {
		return 0
	}
	return x
}
