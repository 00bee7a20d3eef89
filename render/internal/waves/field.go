// Package waves simulates the water's surface in a square that follows the camera. It does not affect the game's rules.
package waves

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
)

// Side is the cells along the square.
const Side = 256

// grid has a value for each cell, row by row. A uint16 indexes it with no check of bounds.
type grid [Side * Side]float32

// Field is a height field under the wave equation. Waves bounce off any shore or obstacle, and run up it.
type Field struct {
	Corner mgl32.Vec2 // the north-west one
	CellM  float32

	survey, coming survey // coming has a shore only while the cells are about to change their size
	now, before    *grid  // heights in metres at the last two steps
	wet            *grid  // the highest that the water has lately been
	open           *grid  // 1 in open water, 0 on land, and less toward the rim
	banks          []bank
	spans          []span // they cover the water and its banks
	drifts         drifts
	version        int // counts changes
	picture        picture

	// Scratch space.
	spare   *grid
	dent    dent
	stepper stepLoop
	encoder encodeLoop
}

// New makes a flat field. Call Follow to place it.
func New() *Field { return &Field{now: new(grid)} }

// allocate makes the rest, which a field that is never placed does not need.
func (f *Field) allocate() {
	for _, cells := range [...]**grid{&f.before, &f.wet, &f.open, &f.spare} {
		*cells = new(grid)
	}
	f.picture.surface = new(texels)
}

// Level makes the water flat.
func (f *Field) Level() {
	clear(f.now[:])
	clear(f.before[:])
	f.version++
}

// Stream picks a place in the stream, by a share from 0 up to 1, and says how many square metres of stream there are.
func (f *Field) Stream(share float32) (at mgl32.Vec2, areaM2 float32) {
	currents := f.survey.currents
	if len(currents) == 0 {
		return at, 0
	}
	c := currents[min(int(share*float32(len(currents))), len(currents)-1)]
	return f.centre(int(c.column), int(c.row)), float32(len(currents)) * f.CellM * f.CellM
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
func sample(cells *grid, column, row float32) float32 {
	if !(column >= 0 && row >= 0 && column < Side-1 && row < Side-1) {
		return 0
	}
	west, north := int32(column), int32(row)
	return between(cells, uint16(north*Side+west), column-float32(west), row-float32(north))
}

// between reads some shares of a cell to the east and south of a cell.
func between(cells *grid, cell uint16, east, south float32) float32 {
	upper := cells[cell] + (cells[cell+1]-cells[cell])*east
	lower := cells[cell+Side] + (cells[cell+Side+1]-cells[cell+Side])*east
	return upper + (lower-upper)*south
}

func (f *Field) cellOf(at mgl32.Vec2) (column, row int) {
	return scalar.Floor((at[0] - f.Corner[0]) / f.CellM), scalar.Floor((at[1] - f.Corner[1]) / f.CellM)
}

func (f *Field) centre(column, row int) mgl32.Vec2 {
	return mgl32.Vec2{f.Corner[0] + (float32(column)+0.5)*f.CellM, f.Corner[1] + (float32(row)+0.5)*f.CellM}
}
