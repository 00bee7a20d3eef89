package waves

import (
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
	f.fillBanks(f.now)
	f.markWet(1 - scalar.Ease(dt, m.DryingS))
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

func (f *Field) fillBanks(heights *grid) {
	for i := range f.banks {
		b := &f.banks[i]
		heights[b.cell] = (heights[b.beside[0]] + heights[b.beside[1]] + heights[b.beside[2]] + heights[b.beside[3]]) * b.share
	}
}

func (f *Field) markWet(dried float32) {
	const least = 1e-6 // keeps clear of denormal numbers
	now, wet := f.now, f.wet
	for i := range f.banks {
		b := &f.banks[i]
		level := max(now[b.cell], least)
		mark := max(wet[b.cell]*dried, level)
		wet[b.cell] = mark
		wet[b.beside[0]] = mark
	}
}

// drift carries the heights downstream, by some metres in midstream.
func (f *Field) drift(metres float32) {
	cells := min(metres/f.CellM, 0.95)
	now, before := f.now, f.before
	f.carried = f.carried[:0]
	for _, c := range f.survey.currents {
		cell := uint16(c.row*Side + c.column)
		if f.open[cell] == 0 { // on the rim
			continue
		}
		column, row := float32(c.column)-c.flow[0]*cells, float32(c.row)-c.flow[1]*cells
		west, north := int32(column), int32(row)
		from, east, south := uint16(north*Side+west), column-float32(west), row-float32(north)
		f.carried = append(f.carried, carried{cell, between(now, from, east, south), between(before, from, east, south)})
	}
	for _, c := range f.carried {
		now[c.cell] = c.now
		before[c.cell] = c.before
	}
}

// carried is the heights that the stream brings to a cell.
type carried struct {
	cell        uint16
	now, before float32
}
