package waves

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
)

// survey says where the water and the stream are in a square of cells.
type survey struct {
	shore       *terrain.Shore
	cellM       float32
	west, north int // the square's corner, in cells from the middle of the garden
	rowsDone    int
	water       [Side]bitRow
	currents    []current
}

// current is a cell of the stream.
type current struct {
	column, row int32
	flow        mgl32.Vec2
}

func cornerFor(centre mgl32.Vec2, cellM float32) (west, north int) {
	return scalar.Floor(centre[0]/cellM) - Side/2, scalar.Floor(centre[1]/cellM) - Side/2
}

// begin starts the survey of a square around a point.
func (s *survey) begin(shore *terrain.Shore, centre mgl32.Vec2, cellM float32) {
	*s = survey{shore: shore, cellM: cellM, currents: s.currents[:0]}
	s.west, s.north = cornerFor(centre, cellM)
}

func (s *survey) corner() mgl32.Vec2 {
	return mgl32.Vec2{float32(s.west), float32(s.north)}.Mul(s.cellM)
}

// advance surveys some more rows.
func (s *survey) advance(rows int) {
	for end := min(s.rowsDone+rows, Side); s.rowsDone < end; s.rowsDone++ {
		s.scan(s.rowsDone, 0, Side)
	}
}

func (s *survey) scan(row, fromColumn, toColumn int) {
	for column := fromColumn; column < toColumn; column++ {
		at := mgl32.Vec2{(float32(s.west+column) + 0.5) * s.cellM, (float32(s.north+row) + 0.5) * s.cellM}
		if s.shore.Room(at) <= 0 {
			continue
		}
		s.water[row].set(column)
		if flow := s.shore.Flow(at); flow != (mgl32.Vec2{}) {
			s.currents = append(s.currents, current{int32(column), int32(row), flow})
		}
	}
}

// shift moves a finished survey by whole cells. It looks only at the cells that are new to the square.
func (s *survey) shift(east, south int) {
	s.west += east
	s.north += south
	kept := s.currents[:0]
	for _, c := range s.currents {
		c.column -= int32(east)
		c.row -= int32(south)
		if uint32(c.column) < Side && uint32(c.row) < Side {
			kept = append(kept, c)
		}
	}
	s.currents = kept
	old := s.water
	for row := range Side {
		if row+south < 0 || row+south >= Side {
			s.water[row] = bitRow{}
			s.scan(row, 0, Side)
			continue
		}
		s.water[row] = old[row+south].from(east)
		s.scan(row, 0, min(-east, Side))
		s.scan(row, max(Side-east, 0), Side)
	}
}
