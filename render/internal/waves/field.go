// Package waves simulates the water's surface in a square that follows the camera. It does not affect the game's rules.
package waves

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
)

// Side is the cells along the square.
const Side = 256

// Field is a height field under the wave equation. Waves bounce off any shore or obstacle, and run up it.
type Field struct {
	Corner mgl32.Vec2 // the north-west one
	CellM  float32

	shore       *terrain.Shore
	now, before []float32 // heights in metres at the last two steps
	wet         []float32 // the highest that the water has lately been
	open        []float32 // 1 in open water, 0 on land, and less toward the rim, which must not echo
	banks       []bank
	currents    []current
	spare       []float32
	pix, lenses []byte
}

// bank is a cell of land near the water. It takes the level of the cells on its water side, so a wave meets it
// as it would meet its own reflection.
type bank struct {
	cell   int32
	beside [4]int32
	count  int32
}

// current is a cell of the stream.
type current struct {
	cell int32
	flow mgl32.Vec2
}

// New makes a flat field. Call Follow to place it.
func New() *Field {
	cells := func() []float32 { return make([]float32, Side*Side) }
	return &Field{now: cells(), before: cells(), wet: cells(), open: cells(), spare: cells()}
}

const dentSteps = 64

// dents is a poke's shape, by twice the square of the distance in radii.
var dents = func() (shape [10*dentSteps + 1]float32) {
	for i := range len(shape) - 1 {
		out := (float32(i) + 0.5) / dentSteps
		shape[i] = (1 - 2*out + out*out/2) * scalar.Exp(-out)
	}
	return shape
}()

// Poke dents the surface and raises a rim around the dent, so that it spreads as rings and adds no water.
func (f *Field) Poke(at mgl32.Vec2, radiusM, depthM float32) {
	if coarse := 2.3 * f.CellM; radiusM < coarse { // the grid cannot carry anything finer
		radiusM, depthM = coarse, depthM*radiusM/coarse
	}
	reach := int(2.1*radiusM/f.CellM) + 1
	column, row := f.cellOf(at)
	if f.shore.Distance(at) < -2*radiusM {
		return
	}
	scale := 2 / (radiusM * radiusM)
	for r := max(1, row-reach); r <= min(Side-2, row+reach); r++ {
		south := f.centre(0, r)[1] - at[1]
		west := max(1, column-reach)
		east := min(Side-2, column+reach)
		if west > east {
			return
		}
		open := f.open[r*Side+west : r*Side+east+1]
		now := f.now[r*Side+west:]
		before := f.before[r*Side+west:]
		off := f.centre(west, r)[0] - at[0]
		for c, share := range open {
			dent := depthM * dents[min(int((off*off+south*south)*scale*dentSteps), len(dents)-1)] * share
			now[c] -= dent
			before[c] -= dent
			off += f.CellM
		}
	}
}

// Level makes the water flat.
func (f *Field) Level() {
	clear(f.now)
	clear(f.before)
}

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
	f.drift(f.now, m.FlowMps*dt)
	f.drift(f.before, m.FlowMps*dt)
	courant := min(m.SpeedMps*dt/f.CellM, maxCourantNumber)
	pull := courant * courant / 6
	keep := 1 - 2*dt/m.LifeS
	level := 1 - dt*dt
	for row := 1; row < Side-1; row++ {
		north := f.now[(row-1)*Side:][:Side]
		here := f.now[row*Side:][:Side]
		south := f.now[(row+1)*Side:][:Side]
		next, open := f.before[row*Side:][:Side], f.open[row*Side:][:Side]
		for c := 1; c < Side-1; c++ {
			if open[c] == 0 {
				next[c] = 0
				continue
			}
			// The corners count too, which keeps rings round.
			curve := 4*(north[c]+south[c]+here[c-1]+here[c+1]) + north[c-1] + north[c+1] + south[c-1] + south[c+1] - 20*here[c]
			// The last term keeps still water away from denormal numbers, which are very slow.
			next[c] = (here[c]*level+(here[c]-next[c])*keep+curve*pull)*open[c] + 1e-12
		}
	}
	f.now, f.before = f.before, f.now

	dried := 1 - scalar.Ease(dt, m.DryingS)
	for _, b := range f.banks {
		var sum float32
		for _, cell := range b.beside[:b.count] {
			sum += f.now[cell]
		}
		f.now[b.cell] = sum / float32(b.count)
		for _, cell := range [...]int32{b.cell, b.beside[0]} {
			f.wet[cell] = max(f.wet[b.cell]*dried, f.now[b.cell], 1e-6)
		}
	}
}

// drift carries heights downstream, by some metres in midstream.
func (f *Field) drift(heights []float32, metres float32) {
	cells := min(metres/f.CellM, 0.95)
	for i, c := range f.currents {
		f.spare[i] = sample(heights, float32(c.cell%Side)-c.flow[0]*cells, float32(c.cell/Side)-c.flow[1]*cells)
	}
	for i, c := range f.currents {
		heights[c.cell] = f.spare[i]
	}
}

// Stream picks a place in the stream, by a share from 0 up to 1, and says how many square metres of stream there are.
func (f *Field) Stream(share float32) (at mgl32.Vec2, areaM2 float32) {
	if len(f.currents) == 0 {
		return at, 0
	}
	cell := int(f.currents[min(int(share*float32(len(f.currents))), len(f.currents)-1)].cell)
	return f.centre(cell%Side, cell/Side), float32(len(f.currents)) * f.CellM * f.CellM
}

// Current is the way that what floats is carried, in shares of the stream's speed: downstream, and off the banks.
func Current(shore *terrain.Shore, at mgl32.Vec2) mgl32.Vec2 {
	return shore.Flow(at).Add(shore.Offshore(at).Mul(scalar.Smoothstep(0.35, 0, shore.Room(at)) * 0.5))
}

// Height is the surface's y at a point after the last step.
func (f *Field) Height(at mgl32.Vec2) float32 {
	return sample(f.now, (at[0]-f.Corner[0])/f.CellM-0.5, (at[1]-f.Corner[1])/f.CellM-0.5)
}

// sample reads between cells, and is 0 outside the square.
func sample(cells []float32, column, row float32) float32 {
	if !(column >= 0 && row >= 0 && column < Side-1 && row < Side-1) {
		return 0
	}
	at := cells[int(row)*Side+int(column):]
	east := column - float32(int(column))
	return scalar.Mix(scalar.Mix(at[0], at[1], east), scalar.Mix(at[Side], at[Side+1], east), row-float32(int(row)))
}

func (f *Field) cellOf(at mgl32.Vec2) (column, row int) {
	return scalar.Floor((at[0] - f.Corner[0]) / f.CellM), scalar.Floor((at[1] - f.Corner[1]) / f.CellM)
}

func (f *Field) centre(column, row int) mgl32.Vec2 {
	return mgl32.Vec2{f.Corner[0] + (float32(column)+0.5)*f.CellM, f.Corner[1] + (float32(row)+0.5)*f.CellM}
}
