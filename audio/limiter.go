package audio

import (
	"nishiki/audio/internal/synth"
	"nishiki/internal/lib/scalar"
)

// limiter keeps the output under the ceiling. It runs one block behind, so it turns down smoothly before a peak comes.
type limiter struct {
	held block
	cut  float32 // the gain reduction at the start of the held block
	need float32 // the smallest reduction that keeps the held block under the ceiling
}

// apply stores a block, and replaces it with the previous block after limiting.
func (l *limiter) apply(b *block, t *tunables) {
	peak := t.Ceiling
	for _, frame := range b {
		peak = max(peak, scalar.Abs(frame[0]), scalar.Abs(frame[1]))
	}
	need := 1 - t.Ceiling/peak
	cut := max(need, l.need, l.cut*scalar.Exp(-blockS/t.LimiterReleaseS))
	for i, frame := range l.held {
		gain := 1 - scalar.Mix(l.cut, cut, float32(i)/blockFrames)
		l.held[i], b[i] = b[i], [2]float32{frame[0] * gain, frame[1] * gain}
	}
	l.cut, l.need = synth.FlushDenormal(cut), need
}
