package terrain

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Pond is one connected body of water.
type Pond struct {
	AreaM2  float32
	Deepest mgl32.Vec2 // the point furthest from its banks
	Stream  bool       // the stream runs through it
}

// PondAt is the index into Ponds of the water at a point. It reports false on land.
func (s *Shore) PondAt(at mgl32.Vec2) (int, bool) {
	if !s.Contains(at) || s.Distance(at) <= 0 {
		return 0, false
	}
	cell, _, _ := s.corner(at)
	return int(max(s.pond[cell], s.pond[cell+1], s.pond[cell+s.Columns], s.pond[cell+s.Columns+1])), true
}

// InStream reports whether a point lies in the stream's water.
func (s *Shore) InStream(at mgl32.Vec2) bool {
	pond, wet := s.PondAt(at)
	return wet && s.Ponds[pond].Stream
}

func (s *Shore) findPonds() {
	s.pond = slices.Repeat([]int32{-1}, len(s.distance))
	for cell, d := range s.distance {
		if d > 0 && s.pond[cell] < 0 {
			s.Ponds = append(s.Ponds, s.flood(cell, int32(len(s.Ponds))))
		}
	}
	for _, at := range s.Stream.Points {
		if pond, wet := s.PondAt(at); wet {
			s.Ponds[pond].Stream = true
		}
	}
}

func (s *Shore) flood(start int, label int32) Pond {
	deepest, cells := start, 0
	s.pond[start] = label
	open := []int{start}
	reach := func(cell int, inside bool) {
		if inside && s.distance[cell] > 0 && s.pond[cell] < 0 {
			s.pond[cell] = label
			open = append(open, cell)
		}
	}
	for ; len(open) > 0; cells++ {
		cell := open[len(open)-1]
		open = open[:len(open)-1]
		if s.distance[cell] > s.distance[deepest] {
			deepest = cell
		}
		reach(cell-1, cell%s.Columns > 0)
		reach(cell+1, (cell+1)%s.Columns > 0)
		reach(cell-s.Columns, cell >= s.Columns)
		reach(cell+s.Columns, cell+s.Columns < len(s.pond))
	}
	return Pond{AreaM2: float32(cells) * CellM * CellM, Deepest: s.Centre(deepest%s.Columns, deepest/s.Columns)}
}
