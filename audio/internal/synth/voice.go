// Package synth makes the sound of one event from its layers. Nothing in it allocates.
package synth

import (
	"math"
	"math/rand/v2"

	"nishiki/audio/internal/sample"
	"nishiki/audio/internal/score"
	"nishiki/internal/lib/scalar"
)

const (
	// StepFrames is how often envelopes, pitches and filters move on. Levels slide in between.
	StepFrames = 32
	stepS      = float32(StepFrames) / sample.Hz
	// silence is the level at which a decay ends, 60 dB down. It is taken off the envelope, which so ends at 0.
	silence = 0.001
)

// step is one channel of a voice for one step.
type step [StepFrames]float32

// settings has a number for each of a layer's keys.
type settings [score.Keys]float32

// voice plays one note.
type voice struct {
	layer      *score.Layer
	drawn, now settings // before and after the curves
	pitch      float32  // from its place in the phrase, as a ratio
	gains      [2]float32

	age, holdEnd, length int // in steps
	decay, decayRate     float32
	glide, glideRate     float32
	sweep, sweepRate     float32
	level                float32 // as the last step ended
	ended                bool

	vibrato, tremolo uint32 // phases
	drift            randomWalk

	tone              tone
	noise             noise
	tape              samplePlayer
	lowpass, highpass filter
}

func steps(seconds float32) int { return max(1, int(seconds/stepS+0.5)) }

func semitones(n float32) float32 { return scalar.Exp(n * (math.Ln2 / 12)) }

// decayFactor returns the factor per step that decays to silence in the given time.
func decayFactor(seconds float32) float32 { return scalar.Pow(silence, 1/float32(steps(seconds))) }

func (v *voice) start(layer *score.Layer, p *phrase, pitch, gain, pan float32, random *rand.Rand) {
	*v = voice{layer: layer, drawn: p.drawn, now: p.now, pitch: pitch, decay: 1, glide: 1, sweep: 1, glideRate: 1, sweepRate: 1}
	pan = scalar.Clamp(pan, -1, 1)
	v.gains = [2]float32{gain * scalar.Sqrt(1-pan), gain * scalar.Sqrt(1+pan)} // the same power on any side
	v.drift.start(random)

	decayS := v.now[score.DecayS]
	if cycles := v.now[score.Cycles]; cycles > 0 {
		decayS = score.Specs[score.DecayS].Clamp(cycles / (v.now[score.Hz] * v.now[score.Pitch] * pitch))
	}
	v.holdEnd = steps(v.now[score.AttackS] + v.now[score.HoldS])
	v.length, v.decayRate = v.holdEnd+steps(decayS), decayFactor(decayS)
	switch layer.Source {
	case score.Tone:
		v.tone.start(layer, decayS)
	case score.Noise:
		v.noise.state = random.Uint32() | 1
	case score.Recording:
		v.tape = samplePlayer{sample: layer.Samples[random.IntN(len(layer.Samples))], loop: layer.Held}
		v.length = min(v.length, v.tape.steps(v.now[score.Pitch]*pitch))
	}
	if !layer.Held {
		v.glideRate = scalar.Pow(v.now[score.Glide], 1/float32(v.length))
		v.sweepRate = scalar.Pow(v.now[score.Sweep], 1/float32(v.length))
	}
}

// advance moves on by a step, and gives the level and the pitch's ratio at its end.
func (v *voice) advance() (level, pitch float32) {
	now := &v.now
	v.age++
	if v.age > v.holdEnd && !v.layer.Held {
		v.decay *= v.decayRate
	}
	level = now[score.Gain] * max(0, v.decay-silence)
	if attack := float32(v.age) * stepS / now[score.AttackS]; attack < 1 {
		level *= scalar.Smoothstep(0, 1, attack)
	}
	v.ended = v.decay <= silence

	v.glide *= v.glideRate
	v.sweep *= v.sweepRate
	pitch = v.pitch * now[score.Pitch] * v.glide
	if v.layer.Bend != nil {
		pitch *= v.layer.Bend.At(float32(v.age) / float32(v.length))
	}
	var off float32 // semitones
	if now[score.Vibrato] > 0 {
		v.vibrato += phaseStep(now[score.VibratoHz] * StepFrames)
		off = now[score.Vibrato] * sine(v.vibrato)
	}
	if now[score.Tremolo] > 0 {
		v.tremolo += phaseStep(now[score.TremoloHz] * StepFrames)
		level *= 1 + now[score.Tremolo]*(sine(v.tremolo)-1)/2
	}
	if now[score.Drift]+now[score.DriftPitch] > 0 {
		swell := v.drift.next(now[score.DriftHz] * stepS)
		level *= scalar.Mix(1, 2*swell*swell, now[score.Drift])
		off += now[score.DriftPitch] * (2*swell - 1)
	}
	if off != 0 {
		pitch *= semitones(off)
	}
	return level, pitch
}

// play adds the next step to out.
func (v *voice) play(out *[StepFrames][2]float32) {
	level, pitch := v.advance()
	var sound [2]step
	channels := sound[:1]
	switch v.layer.Source {
	case score.Tone:
		v.tone.play(&sound[0], v.layer.Partials, v.now[score.Hz]*pitch)
	case score.Noise:
		if v.layer.Stereo {
			channels = sound[:]
		}
		v.noise.play(channels, v.now[score.Hz]*pitch, v.now[score.Q])
	case score.Recording:
		channels = sound[:len(v.tape.sample.Channels)]
		if v.tape.play(channels, pitch) {
			level, v.ended = 0, true
		}
	}
	if hz := v.now[score.LowpassHz]; hz < score.Specs[score.LowpassHz].Max {
		v.lowpass.tune(hz*v.sweep, flatQ)
		v.lowpass.apply(channels, 1, 0, 0)
	}
	if hz := v.now[score.HighpassHz]; hz > 0 {
		v.highpass.tune(hz, flatQ)
		v.highpass.apply(channels, 0, 0, 1)
	}
	left, right := &channels[0], &channels[len(channels)-1]
	at := v.level
	slide := (level - v.level) / StepFrames
	toLeft := v.gains[0]
	toRight := v.gains[1]
	for i := range out {
		gain := at + slide*float32(i)
		out[i][0] += left[i] * gain * toLeft
		out[i][1] += right[i] * gain * toRight
	}
	v.level = level
}

// randomWalk moves smoothly between random levels from 0 to 1, at an uneven pace.
type randomWalk struct {
	from, to, along, pace float32
	seed                  uint32
	legs                  int
}

func (w *randomWalk) start(random *rand.Rand) {
	*w = randomWalk{from: 0.6, to: random.Float32(), pace: 1, seed: random.Uint32()}
}

func (w *randomWalk) next(legs float32) float32 {
	w.along += legs * w.pace
	if w.along >= 1 {
		w.legs++
		w.from = w.to
		w.to = scalar.Hash(w.legs, 0, w.seed)
		w.along = 0
		w.pace = 0.5 + scalar.Hash(w.legs, 1, w.seed)
	}
	return scalar.Mix(w.from, w.to, scalar.Smoothstep(0, 1, w.along))
}
