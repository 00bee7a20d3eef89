package synth

import (
	"math/rand/v2"

	"nishiki/audio/internal/score"
	"nishiki/internal/lib/scalar"
)

// phrase is the playing state of one layer.
type phrase struct {
	drawn, now   settings // before and after the curves
	waitS        float32  // until its next note
	played, left int      // notes
	degree       int      // the last note's index in the layer's notes
	done         bool
}

// draw makes a layer's random choices for its next phrase.
func (p *phrase) draw(layer *score.Layer, values *score.Values, random *rand.Rand) {
	for key := range layer.Values {
		p.drawn[key] = layer.Values[key].Draw(random)
	}
	p.now = p.drawn
	p.now.follow(&p.drawn, layer, values)
	p.played, p.left = 0, int(p.now[score.Count]+0.5)
	if random.Float32() >= p.now[score.Chance] || p.now[score.Gain] == 0 {
		p.left = 0
	}
	if layer.Held {
		p.left = 1
	}
}

// follow applies the curves.
func (s *settings) follow(drawn *settings, layer *score.Layer, values *score.Values) {
	for key := range layer.Values {
		if v := &layer.Values[key]; v.Curves != nil {
			s[key] = score.Specs[key].Clamp(drawn[key] * v.Factor(values))
		}
	}
}

// note draws the next note, and how long to wait after it.
func (p *phrase) note(layer *score.Layer, values *score.Values, random *rand.Rand) (pitch, gain, pan, waitS float32) {
	scatter := func(key score.Key) float32 { return p.now[key] * (2*random.Float32() - 1) }
	stepped := func(key score.Key) float32 { return min(scalar.Pow(p.now[key], float32(p.played)), 16) }
	pitch = semitones(p.melody(layer, random)+scatter(score.ScatterPitch)) * max(stepped(score.StepPitch), 1.0/16)
	gain = stepped(score.StepGain) * (1 - scalar.Abs(scatter(score.ScatterGain)))
	pan = p.now[score.Pan] + scatter(score.ScatterPan)

	step := &layer.Values[score.StepS]
	waitS = step.Draw(random) * step.Factor(values) * stepped(score.StepTime)
	if len(layer.Beats) > 0 {
		waitS *= layer.Beats[random.IntN(len(layer.Beats))]
	}
	p.played++
	p.left--
	return pitch, gain, pan, waitS
}

// strides are the moves of a walk, mostly to a neighbouring note.
var strides = [...]int{-2, -1, -1, -1, 1, 1, 1, 2}

// melody picks the next note, in semitones.
func (p *phrase) melody(layer *score.Layer, random *rand.Rand) float32 {
	n := len(layer.Notes)
	switch {
	case n == 0:
		return 0
	case layer.Order == score.InTurn:
		p.degree = p.played % n
	case layer.Order == score.Random || p.played == 0:
		p.degree = random.IntN(n)
	default:
		stride := strides[random.IntN(len(strides))]
		if to := p.degree + stride; to < 0 || to >= n {
			stride = -stride
		}
		p.degree = min(max(p.degree+stride, 0), n-1)
	}
	note := layer.Notes[p.degree]
	if p.left > 1 || len(layer.Endings) == 0 {
		return note
	}
	nearest := layer.Endings[0]
	for _, ending := range layer.Endings {
		if scalar.Abs(ending-note) < scalar.Abs(nearest-note) {
			nearest = ending
		}
	}
	return nearest
}
