// Package terrain holds the garden's land and water as editable data, and derives the shore from it.
package terrain

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// cellM is the side of a cell in metres.
const cellM = 0.25

// Grid lays cells over the garden, centred on the origin, row by row from the north-west.
// Beyond its rim the outermost cells repeat.
type Grid struct {
	Columns, Rows int
}

// Half is the distance from the origin to the east and south rims.
func (g Grid) Half() mgl32.Vec2 {
	return mgl32.Vec2{float32(g.Columns) * cellM / 2, float32(g.Rows) * cellM / 2}
}

// Centre is the middle of a cell.
func (g Grid) Centre(column, row int) mgl32.Vec2 {
	return mgl32.Vec2{float32(column) + 0.5, float32(row) + 0.5}.Mul(cellM).Sub(g.Half())
}

// Contains reports whether a point lies inside the rim. No point with a NaN does.
func (g Grid) Contains(at mgl32.Vec2) bool {
	half := g.Half()
	return scalar.Abs(at[0]) < half[0] && scalar.Abs(at[1]) < half[1]
}

// wildM is the width of the margin outside the garden's wall.
const wildM = 6.5

// Tended is half the width and depth of the largest Plot.
func (g Grid) Tended() mgl32.Vec2 { return g.Half().Sub(mgl32.Vec2{wildM, wildM}) }

// Beyond is how far a point lies outside the tended ground. It is negative within.
func (g Grid) Beyond(at mgl32.Vec2) float32 {
	tended := g.Tended()
	return max(scalar.Abs(at[0])-tended[0], scalar.Abs(at[1])-tended[1])
}

// Tends reports whether a point lies in the largest Plot.
func (g Grid) Tends(at mgl32.Vec2) bool {
	return scalar.Abs(at[0]) <= g.Tended()[0] && scalar.Abs(at[1]) <= g.Tended()[1]
}

// corner finds the north-west one of the four cell centres around a point, and how far past it the point is.
func (g Grid) corner(at mgl32.Vec2) (cell int, east, south float32) { return g.cornerAt(at[0], at[1]) }

func (g Grid) cornerAt(x, z float32) (cell int, east, south float32) {
	x = scalar.Clamp(x*(1/cellM)+float32(g.Columns-1)/2, 0, float32(g.Columns)-1.01)
	z = scalar.Clamp(z*(1/cellM)+float32(g.Rows-1)/2, 0, float32(g.Rows)-1.01)
	column, row := int(x), int(z)
	return row*g.Columns + column, x - float32(column), z - float32(row)
}

// sample reads a value for each cell smoothly at a point. It is called very often, and Go would pass a vector in memory.
func (g Grid) sample(field []float32, x, z float32) float32 {
	cell, east, south := g.cornerAt(x, z)
	near, far := field[cell:cell+2], field[cell+g.Columns:cell+g.Columns+2]
	return scalar.Mix(scalar.Mix(near[0], near[1], east), scalar.Mix(far[0], far[1], east), south)
}

// blend is sample for values that must be worked out.
func (g Grid) blend(at mgl32.Vec2, value func(cell int) float32) float32 {
	near, east, south := g.corner(at)
	far := near + g.Columns
	return scalar.Mix(scalar.Mix(value(near), value(near+1), east), scalar.Mix(value(far), value(far+1), east), south)
}

func (g Grid) gradient(field []float32, at mgl32.Vec2) mgl32.Vec2 {
	const step = cellM / 2
	return mgl32.Vec2{
		g.sample(field, at[0]+step, at[1]) - g.sample(field, at[0]-step, at[1]),
		g.sample(field, at[0], at[1]+step) - g.sample(field, at[0], at[1]-step),
	}.Mul(1 / (2 * step))
}

// around visits the cells in a square about a point.
func (g Grid) around(at mgl32.Vec2, reachM float32, visit func(cell int, centre mgl32.Vec2)) {
	reach := mgl32.Vec2{reachM, reachM}
	first, _, _ := g.corner(at.Sub(reach))
	last, _, _ := g.corner(at.Add(reach))
	for row := first / g.Columns; row <= last/g.Columns+1; row++ {
		for column := first % g.Columns; column <= last%g.Columns+1; column++ {
			visit(row*g.Columns+column, g.Centre(column, row))
		}
	}
}
