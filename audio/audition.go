package audio

import (
	"math/rand/v2"

	"nishiki/assets"
	"nishiki/audio/internal/sample"
	"nishiki/internal/lib/scalar"
)

// Audition plays an event with no distance fade, even in a pause, and stops any other audition. Parameters that are not
// given have their defaults. A loop replaces the game's own until StopAudition, or for ten minutes. Auditioning it
// again changes its parameters.
func (m *Mixer) Audition(event string, values map[string]float32) error {
	c, err := m.currentBank().example(event, values)
	if err == nil {
		m.send(c)
	}
	return err
}

// StopAudition ends what Audition began.
func (m *Mixer) StopAudition() { m.send(cue{audition: true}) }

// WAV mixes an audition to a stereo file of 24 bits at 48 kHz. The same seed gives the same file.
func (b *Bank) WAV(event string, values map[string]float32, tuning *assets.Tuning, seconds float64, seed uint64) ([]byte, error) {
	never := func(*Mixer, *block) bool { return false }
	return b.record(event, tuning, Take{Values: values, Seed: seed, Seconds: seconds}, never)
}

// record mixes an audition to a WAV file, for the take's length or until it has ended.
func (b *Bank) record(event string, tuning *assets.Tuning, take Take, ended func(m *Mixer, last *block) bool) ([]byte, error) {
	m := NewMixer(b, tuning, nil)
	m.random = rand.New(rand.NewPCG(take.Seed, 1))
	if err := m.Audition(event, take.Values); err != nil {
		return nil, err
	}
	frames := make([][2]float32, int(take.Seconds*sampleHz+0.5))
	var next block
	m.mix(&next) // the limiter runs a block behind
	for i := 0; i < len(frames); i += blockFrames {
		m.mix(&next)
		copy(frames[i:], next[:])
		if ended(m, &next) {
			frames = frames[:min(len(frames), i+blockFrames)]
		}
	}
	const endFrames = quickS * sampleHz
	for i := range min(len(frames), endFrames) { // whatever is cut short must not click
		frame := &frames[len(frames)-1-i]
		gain := scalar.Smoothstep(0, endFrames, float32(i))
		frame[0], frame[1] = frame[0]*gain, frame[1]*gain
	}
	return sample.EncodeWAV(frames), nil
}
