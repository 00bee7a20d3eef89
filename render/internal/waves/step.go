package waves

import (
	"math"

	"nishiki/internal/lib/parallel"
	"nishiki/internal/lib/scalar"
)

// Motion is how water behaves.
type Motion struct {
	SpeedMps float32 // of waves
	LifeS    float32 // in which they fade by a factor of e
	FlowMps  float32 // of the stream
	DryingS  float32 // in which a wet mark sinks by a factor of e
}

// maxCourantNumber is the most cells that a wave may cross in a step. Any more would be unstable.
const maxCourantNumber = 0.6

// LongestStepS is the longest step in which waves and the stream keep their speeds.
func (f *Field) LongestStepS(waveMps, flowMps float32) float32 {
	return maxCourantNumber * f.CellM / max(waveMps, flowMps)
}

// Step advances the waves.
func (f *Field) Step(dt float32, m Motion) {
	f.drift(m.FlowMps * dt)
	courant := min(m.SpeedMps*dt/f.CellM, maxCourantNumber)
	f.stepper.run(f.spans, f.before, f.now, f.open, stepWeights{level: 1 - dt*dt, keep: 1 - 2*dt/m.LifeS, pull: courant * courant / 6})
	f.now, f.before = f.before, f.now
	f.fillBanks(f.now, 1-scalar.Ease(dt, m.DryingS))
	f.version++
}

// stepLoop applies the wave equation to spans.
type stepLoop struct {
	spans           []span
	next, now, open *grid
	weights         stepWeights
}

// run turns next, which holds the heights before now, into those after now.
func (l *stepLoop) run(spans []span, next, now, open *grid, weights stepWeights) {
	*l = stepLoop{spans, next, now, open, weights}
	parallel.For(len(spans), spansInChunk, l)
}

func (l *stepLoop) Run(from, to int) {
	for _, s := range l.spans[from:to] {
		stepSpan(l.next, l.now, l.open, s, &l.weights)
	}
}

// fillBanks gives each bank its level, and raises its wet mark to that. The marks first sink to the share dried.
func (f *Field) fillBanks(heights *grid, dried float32) {
	const leastMarkM = 1e-6 // keeps clear of denormal numbers
	wet, banks := f.wet, f.banks
	for i := range banks {
		b := &banks[i]
		level := (heights[b.beside[0]] + heights[b.beside[1]] + heights[b.beside[2]] + heights[b.beside[3]]) * b.share
		heights[b.cell] = level
		// Positive floats are ordered as their bits are, and negative ones lie below. That is quicker than max of floats.
		mark := max(signedBits(wet[b.cell]*dried), signedBits(level), signedBits(leastMarkM))
		wet[b.cell] = math.Float32frombits(uint32(mark))
		wet[b.beside[0]] = wet[b.cell]
	}
}

func signedBits(x float32) int32 { return int32(math.Float32bits(x)) }
