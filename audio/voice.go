package audio

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/scalar"
)

// source is what a voice is made of.
type source uint8

const (
	// bubble is a dying sine wave. A bubble's pitch climbs as it nears the surface, which the ear knows as water.
	bubble source = iota
	// noise is a band of white noise.
	noise
)

const (
	// silence is the level at which a voice ends, 60 dB down. It is taken off the envelope, which so ends at 0.
	silence = 0.001
	// Pitch, in radians a sample, stays where the noise filter is stable and a sine does not alias.
	minPitch, maxPitch = 2 * math.Pi * 40 / sampleHz, 2 * math.Pi * 12000 / sampleHz
)

// voice is one bubble or one band of noise, with its envelope and its place.
type voice struct {
	at    mgl32.Vec3
	pan   float32    // added to that of its place, from -1 at the left to 1
	gains [2]float32 // for each ear, as the last block ended
	heard bool       // whether there was a last block
	wait  int        // frames until it starts

	gain             float32
	swell, swellRate float32 // rises from 0 to 1
	decay, decayRate float32 // falls from 1 to silence

	source       source
	pitch, glide float32 // in radians a sample, and the change in that each sample
	phase        float32 // of a bubble
	grain        uint32  // a noise's random state
	smooth       [3]float32
}

// tune sets pitch and envelope. The level falls by a factor of e in decayS, while the pitch gains the share rise.
func (v *voice) tune(hz, rise, gain, swellS, decayS float32) {
	decayS = max(decayS, 1.0/sampleHz)
	v.pitch = 2 * math.Pi * hz / sampleHz
	v.glide = v.pitch * rise / (decayS * sampleHz)
	v.gain, v.swellRate = gain, scalar.Ease(1.0/sampleHz, swellS)
	v.decay, v.decayRate = 1, scalar.Ease(1.0/sampleHz, decayS)
}

func (v *voice) ended() bool { return v.decay <= silence }

// play adds the voice to a block. It slides to the new gains, so that a jump of the camera does not click.
func (v *voice) play(out *block, gains [2]float32) {
	if !v.heard {
		v.gains, v.heard = gains, true
	}
	first := min(v.wait, blockFrames)
	v.wait -= first
	for i := first; i < blockFrames && !v.ended(); i++ {
		sample := v.next() * v.gain * v.swell * v.swell * (v.decay - silence)
		v.swell += (1 - v.swell) * v.swellRate
		v.decay -= v.decay * v.decayRate
		along := float32(i) / blockFrames
		out[i][0] += sample * scalar.Mix(v.gains[0], gains[0], along)
		out[i][1] += sample * scalar.Mix(v.gains[1], gains[1], along)
	}
	v.gains = gains
}

// next is the source's next sample.
func (v *voice) next() float32 {
	v.pitch = scalar.Clamp(v.pitch+v.glide, minPitch, maxPitch)
	if v.source == bubble {
		if v.phase += v.pitch; v.phase > math.Pi {
			v.phase -= 2 * math.Pi
		}
		return scalar.Sin(v.phase)
	}
	v.grain ^= v.grain << 13
	v.grain ^= v.grain >> 17
	v.grain ^= v.grain << 5
	white := float32(int32(v.grain)) / math.MaxInt32
	// Two smoothings take off the hiss, and taking away a third leaves no rumble. They lose about three quarters.
	rate := v.pitch / (1 + v.pitch/2)
	v.smooth[0] += (white - v.smooth[0]) * rate
	v.smooth[1] += (v.smooth[0] - v.smooth[1]) * rate
	v.smooth[2] += (v.smooth[1] - v.smooth[2]) * rate / 2
	return 4 * (v.smooth[1] - v.smooth[2])
}
