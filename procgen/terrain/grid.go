// Package terrain holds the garden's land and water as editable data, and derives the shore from it.
package terrain

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/scalar"
)

// CellM is the side of a cell in metres.
const CellM = 0.25

// Grid lays cells over the garden, centred on the origin, row by row from the north-west.
// Beyond its rim the outermost cells repeat.
type Grid struct {
	Columns, Rows int
}

// Half is the distance from the origin to the east and south rims.
func (g Grid) Half() mgl32.Vec2 {
	return mgl32.Vec2{float32(g.Columns) * CellM / 2, float32(g.Rows) * CellM / 2}
}

// Centre is the middle of a cell.
func (g Grid) Centre(column, row int) mgl32.Vec2 {
	return mgl32.Vec2{float32(column) + 0.5, float32(row) + 0.5}.Mul(CellM).Sub(g.Half())
}

// Contains reports whether a point lies inside the rim. No point with a NaN does.
func (g Grid) Contains(at mgl32.Vec2) bool {
	half := g.Half()
	return scalar.Abs(at[0]) < half[0] && scalar.Abs(at[1]) < half[1]
}

// corner finds the north-west one of the four cell centres around a point, and how far past it the point is.
func (g Grid) corner(at mgl32.Vec2) (cell int, east, south float32) {
	x := scalar.Clamp(at[0]*(1/CellM)+float32(g.Columns-1)/2, 0, float32(g.Columns)-1.01)
	z := scalar.Clamp(at[1]*(1/CellM)+float32(g.Rows-1)/2, 0, float32(g.Rows)-1.01)
	column, row := int(x), int(z)
	return row*g.Columns + column, x - float32(column), z - float32(row)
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
