package synth

import (
	"math"

	"nishiki/audio/internal/sample"
	"nishiki/audio/internal/score"
	"nishiki/internal/lib/scalar"
)

// topHz is the highest pitch that is played, safely under the half rate at which sound aliases.
const topHz = 20000

// A phase runs through a uint32 once a cycle, so it loses no precision in hours of play.
const sineBits = 10

var sines = func() (table [1<<sineBits + 1]float32) {
	for i := range table {
		table[i] = scalar.Sin(scalar.Tau * float32(i) / (1 << sineBits))
	}
	return table
}()

func sine(phase uint32) float32 {
	i := phase >> (32 - sineBits)
	return scalar.Mix(sines[i], sines[i+1], float32(phase<<sineBits>>8)/(1<<24))
}

// phaseStep returns how far a phase advances in one frame.
func phaseStep(hz float32) uint32 { return uint32(hz * (1 << 32 / sample.Hz)) }

// tone is a sum of sine waves, which may each die away at their own pace, as those of a string or a bell do.
type tone [score.MaxPartials]struct {
	phase       uint32
	level, rate float32
}

func (t *tone) start(layer *score.Layer, decayS float32) {
	for i, partial := range layer.Partials {
		t[i].level, t[i].rate = partial.Gain, 1
		if partial.Lasts < 1 && !layer.Held {
			t[i].rate = decayFactor(decayS*partial.Lasts) / decayFactor(decayS) // the envelope does the rest
		}
	}
}

func (t *tone) play(out *step, partials []score.Partial, hz float32) {
	for i, partial := range partials {
		p := &t[i]
		if p.level < silence/10 || hz*partial.Ratio > topHz {
			continue
		}
		phase := p.phase
		by := phaseStep(hz * partial.Ratio)
		level := p.level
		slide := p.level * (p.rate - 1) / StepFrames
		for i := range out {
			out[i] += sine(phase) * (level + slide*float32(i))
			phase += by
		}
		p.phase, p.level = phase, p.level*p.rate
	}
}

// noise is a band of white noise, about as strong whatever its pitch and width.
type noise struct {
	state uint32
	band  filter
}

func (n *noise) play(channels []step, hz, q float32) {
	x := n.state
	for c := range channels {
		for i := range channels[c] {
			x ^= x << 13
			x ^= x >> 17
			x ^= x << 5
			channels[c][i] = float32(int32(x)) / math.MaxInt32
		}
	}
	n.state = x
	n.band.tune(hz, q)
	// The band passes q*g/(1+g/q+g*g) of the power. White noise has 1/3, and 1/9 peaks about where a sine does.
	n.band.apply(channels, 0, scalar.Sqrt(1/(3*q*n.band.g*n.band.scale)), 0)
}

// samplePlayer plays a recording.
type samplePlayer struct {
	sample *sample.Sample
	at     float64 // frames
	loop   bool
}

// endFrames at the end of a recording fade out, in case it was cut off short.
const endFrames = 4 * StepFrames

func (t *samplePlayer) steps(speed float32) int {
	return steps(float32(len(t.sample.Channels[0])) / sample.Hz / speed)
}

func (t *samplePlayer) play(channels []step, speed float32) (ended bool) {
	n := len(t.sample.Channels[0])
	for i := range StepFrames {
		whole := int(t.at)
		x, gain := float32(t.at-float64(whole)), float32(1)
		if !t.loop {
			gain = scalar.Smoothstep(0, endFrames, float32(n-whole))
		}
		around := [4]int{whole - 1, whole, whole + 1, whole + 2}
		if whole < 1 || whole+2 >= n {
			for k := range around {
				around[k] = (around[k] + n) % n
			}
		}
		for side := range channels {
			data := t.sample.Channels[side]
			a := data[around[0]]
			b := data[around[1]]
			c := data[around[2]]
			d := data[around[3]]
			channels[side][i] = gain * (b + x/2*(c-a+x*(2*a-5*b+4*c-d+x*(3*(b-c)+d-a)))) // Catmull-Rom
		}
		t.at += float64(min(speed, 64))
		if t.loop && t.at >= float64(n) {
			t.at = math.Mod(t.at, float64(n))
		}
	}
	return t.at >= float64(n)
}
