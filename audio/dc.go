package audio

import (
	"math"

	"nishiki/audio/internal/synth"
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
		f[side] = synth.FlushDenormal(average)
	}
}
