package audio

import (
	"cmp"
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/scalar"
)

// layer is one ingredient of an event: a scatter of like voices, drawn afresh each time.
type layer struct {
	source source
	voices int
	gain   float32 // of the first voice
	hz     between // each voice's pitch
	startS between // when the voices start, after the event
	cycles float32 // how long a bubble rings, if not the usual
	swellS float32 // how long a noise takes to rise
	decayS float32 // and to fall by a factor of e
}

// between is a range of values.
type between struct{ from, to float32 }

func (b between) byRatio(share float32) float32 { return b.from * pow(b.to/b.from, share) }

func pow(x, y float32) float32 { return float32(math.Pow(float64(x), float64(y))) }

// voice draws the layer's ith voice.
func (l layer) voice(i int, at mgl32.Vec3, t *tunables, random *rand.Rand) voice {
	vary := func(by float32) float32 { return 1 + by*(2*random.Float32()-1) }
	hz, gain := l.hz.byRatio(random.Float32())*vary(t.Variation), l.gain*vary(t.Variation)
	v := voice{at: at, source: l.source, grain: random.Uint32() | 1}

	// Each voice has its own slot of the time, so none clump. As water settles they thin out and soften.
	late := (float32(i) + random.Float32()) / float32(l.voices)
	v.wait = int(scalar.Mix(l.startS.from, l.startS.to, late*scalar.Sqrt(late)) * sampleHz)

	if l.source == noise {
		v.pan = t.Scatter * float32(i%2*2-1)
		v.tune(hz, -t.WashSink, gain, l.swellS, l.decayS)
		return v
	}
	if l.voices > 1 {
		v.pan, gain = vary(t.Scatter)-1, gain*scalar.Mix(1, t.Gentlest, late)
	}
	v.tune(hz, t.BubbleRise*vary(t.Variation), gain, 1/hz, cmp.Or(l.cycles, t.BubbleCycles)/hz) // a swell of one cycle does not click
	return v
}
