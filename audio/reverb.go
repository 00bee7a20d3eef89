package audio

import (
	"nishiki/audio/internal/synth"
	"nishiki/internal/lib/scalar"
)

// echoFrames are the lengths of the reverb's delay lines, 23 to 83 ms. As primes they share no echoes.
var echoFrames = [...]int{1109, 1447, 1811, 2203, 2617, 3067, 3511, 3989}

// reverb is a network of delay lines that each feed all the others.
type reverb struct {
	lines [4096][len(echoFrames)]float32
	dull  [len(echoFrames)]float32 // each line's low pass
	at    int
}

// apply adds the echo of sent to out.
func (r *reverb) apply(out *block, sent *[blockFrames]float32, t *tunables) {
	const n, wrap = len(echoFrames), len(r.lines) - 1
	var keep [n]float32
	for k, frames := range echoFrames {
		keep[k] = scalar.Pow(0.001, float32(frames)/sampleHz/t.ReverbS)
	}
	rate := scalar.Ease(scalar.Tau*t.ReverbLowpassHz, sampleHz)
	for i, in := range sent {
		r.at = (r.at + 1) & wrap
		for k, frames := range &echoFrames {
			r.dull[k] = synth.FlushDenormal(r.dull[k] + (r.lines[(r.at-frames)&wrap][k]*keep[k]-r.dull[k])*rate)
		}
		x := r.dull
		out[i][0] += (x[0] - x[2] + x[5] - x[7]) / 2
		out[i][1] += (x[1] - x[3] + x[4] - x[6]) / 2
		for range 3 { // a Hadamard matrix, which loses no energy
			x = [n]float32{x[0] + x[1], x[2] + x[3], x[4] + x[5], x[6] + x[7], x[0] - x[1], x[2] - x[3], x[4] - x[5], x[6] - x[7]}
		}
		for k := range x {
			r.lines[r.at][k] = x[k]*0.35355339 + in/2
		}
	}
}
