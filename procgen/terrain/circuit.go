package terrain

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

const (
	// largestCircuitM2 is the largest pond that has a Circuit. In a larger one, a crowd has room to find its own way.
	largestCircuitM2 = 400
	// circuitRoomM is the Room that the water of a circuit has at least. Grown koi would queue at a narrower gap.
	circuitRoomM = 0.42
)

// Circuit is a way round a pond along which a crowd can swim without piling up: its lines never meet, and they pass
// round every island. They are the contours of a dome that rises from the outer bank, and is level over each island.
type Circuit struct {
	Pond   int
	AreaM2 float32 // of the water that it passes through

	box    Grid
	middle mgl32.Vec2 // of the box
	water  []bool
	dome   []float32
}

// Circuits works out a Circuit for each pond that is not too large.
func (s *Shore) Circuits() (circuits []*Circuit) {
	for i, pond := range s.Ponds {
		if pond.Habitable() && pond.AreaM2 <= largestCircuitM2 {
			circuit := s.cutOut(i)
			circuit.raiseDome()
			circuits = append(circuits, circuit)
		}
	}
	return circuits
}

// Along is the circuit's direction at a point. It is up to a unit long, and fades in the middle of an eddy.
// It reports false outside the circuit's water.
func (c *Circuit) Along(at mgl32.Vec2) (mgl32.Vec2, bool) {
	at = at.Sub(c.middle)
	if !c.box.Contains(at) {
		return mgl32.Vec2{}, false
	}
	column, row := c.box.columnAndRow(at)
	if !c.water[min(row, c.box.Rows-1)*c.box.Columns+min(column, c.box.Columns-1)] {
		return mgl32.Vec2{}, false
	}
	const gentleSlope = 0.2
	slope := c.box.gradient(c.dome, at)
	return mgl32.Vec2{slope[1], -slope[0]}.Mul(1 / (slope.Len() + gentleSlope)), true
}

// cutOut makes a circuit whose box holds a pond's water, with a rim of land.
func (s *Shore) cutOut(pond int) *Circuit {
	column, row := s.columnAndRow(s.Ponds[pond].Deepest)
	cells := s.spread(row*s.Columns+column, make([]bool, len(s.pond)), func(cell int) bool { return int(s.pond[cell]) == pond })
	west, east, north, south := column, column, row, row
	for _, cell := range cells {
		west, east = min(west, cell%s.Columns), max(east, cell%s.Columns)
		north, south = min(north, cell/s.Columns), max(south, cell/s.Columns)
	}
	c := &Circuit{Pond: pond, box: Grid{east - west + 3, south - north + 3}}
	c.middle = s.Centre(west, north).Add(s.Centre(east, south)).Mul(0.5)
	c.water = make([]bool, c.box.Columns*c.box.Rows)
	for _, cell := range cells {
		if s.room[cell] >= circuitRoomM {
			c.water[(cell/s.Columns-north+1)*c.box.Columns+cell%s.Columns-west+1] = true
			c.AreaM2 += cellM * cellM
		}
	}
	return c
}

// raiseDome solves Poisson's equation by over-relaxation. An island counts as one large cell.
func (c *Circuit) raiseDome() {
	const overshoot, load = 1.7, cellM * cellM
	dry := func(cell int) bool { return !c.water[cell] }
	seen := slices.Clone(c.water)
	c.box.spread(0, seen, dry) // the outer bank stays at 0
	var water []int
	var islands []island
	for cell := range seen {
		if c.water[cell] {
			water = append(water, cell)
		} else if !seen[cell] {
			islands = append(islands, c.islandOf(c.box.spread(cell, seen, dry)))
		}
	}

	dome, columns := make([]float32, len(c.water)), c.box.Columns
	for range min(c.box.Columns+c.box.Rows, 120) {
		for _, cell := range water {
			mean := (dome[cell-1] + dome[cell+1] + dome[cell-columns] + dome[cell+columns] + load) / 4
			dome[cell] += (mean - dome[cell]) * overshoot
		}
		for _, land := range islands {
			sum := load * float32(len(land.cells))
			for _, cell := range land.around {
				sum += dome[cell]
			}
			for _, cell := range land.cells {
				dome[cell] += (sum/float32(len(land.around)) - dome[cell]) * overshoot
			}
		}
	}
	c.dome = dome
}

// island is land or rock with water all round it.
type island struct {
	cells  []int
	around []int // the water beyond each of its edges
}

func (c *Circuit) islandOf(cells []int) island {
	land := island{cells: cells}
	for _, cell := range cells {
		for _, next := range [...]int{cell - 1, cell + 1, cell - c.box.Columns, cell + c.box.Columns} {
			if c.water[next] {
				land.around = append(land.around, next)
			}
		}
	}
	return land
}
