package terrain

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

const (
	// seepM is the Room under which a gap lets through too little water for a current.
	seepM = 0.08
	// backwaterM is how far from a dam the current begins to slacken.
	backwaterM = 5
)

// Flow is the current at a point: a unit long in midstream, slower by the banks, and nothing in ponds.
// It dies away toward a dam, and is nothing in a reach that is cut off from the stream's head.
func (s *Shore) Flow(at mgl32.Vec2) mgl32.Vec2 {
	cell, _, _ := s.corner(at)
	if s.pond[cell] < 0 || !s.Ponds[s.pond[cell]].Stream {
		return mgl32.Vec2{}
	}
	ends := s.Stream.Points[s.stretch[cell]:]
	strength := scalar.Smoothstep(streamReachM, streamReachM/2, distanceToSegment(at, ends[0], ends[1]))
	if s.slack != nil {
		strength *= 1 - float32(s.slack[cell])/math.MaxUint8
	}
	return ends[1].Sub(ends[0]).Normalize().Mul(strength * scalar.Smoothstep(-0.15, 0.5, s.Room(at)))
}

// reach is a part of the stream that no dam divides.
type reach struct {
	cells      []int
	fromM, toM float32 // along the course
}

// findDams works out where land and obstacles stop the current.
func (s *Shore) findDams() {
	s.slack = nil
	alongM := s.measureCourse()
	reaches := s.findReaches(alongM)
	if len(reaches) < 2 {
		return
	}
	head, tail := &reaches[0], &reaches[0]
	for i := range reaches {
		if reaches[i].fromM < head.fromM {
			head = &reaches[i]
		}
		if reaches[i].toM > tail.toM {
			tail = &reaches[i]
		}
	}
	// Water also gets round a dam by a pond or a channel that the player has dug.
	fed := make([]bool, len(s.room))
	s.spread(head.cells[0], fed, func(cell int) bool { return s.room[cell] > seepM })

	s.slack = make([]uint8, len(s.room))
	for _, cell := range s.streamCells {
		s.slack[cell] = math.MaxUint8
	}
	for i := range reaches {
		r := &reaches[i]
		for _, cell := range r.cells {
			var strength float32
			if fed[cell] {
				strength = 1
			}
			if r != head {
				strength *= scalar.Smoothstep(0, backwaterM, alongM(cell)-r.fromM)
			}
			if r != tail {
				strength *= scalar.Smoothstep(0, backwaterM, r.toM-alongM(cell))
			}
			s.slack[cell] = uint8(math.MaxUint8 * (1 - strength))
		}
	}
}

// measureCourse returns a function that says how far down the course a cell of the stream lies.
func (s *Shore) measureCourse() func(cell int) float32 {
	points := s.Stream.Points
	startsM := make([]float32, len(points))
	for i := 1; i < len(points); i++ {
		startsM[i] = startsM[i-1] + points[i].Sub(points[i-1]).Len()
	}
	return func(cell int) float32 {
		i := s.stretch[cell]
		off := s.Centre(cell%s.Columns, cell/s.Columns).Sub(points[i])
		return startsM[i] + off.Dot(points[i+1].Sub(points[i]).Normalize())
	}
}

// findReaches divides the stream at its dams. It leaves out puddles, such as lie between a rock and the bank.
func (s *Shore) findReaches(alongM func(cell int) float32) (reaches []reach) {
	const puddleCells = 16
	open := make(map[int]bool, len(s.streamCells))
	for _, cell := range s.streamCells {
		open[cell] = s.room[cell] > seepM
	}
	seen := make([]bool, len(s.room))
	for _, first := range s.streamCells {
		if seen[first] || !open[first] {
			continue
		}
		r := reach{cells: s.spread(first, seen, func(cell int) bool { return open[cell] }), fromM: math.MaxFloat32, toM: -math.MaxFloat32}
		for _, cell := range r.cells {
			r.fromM = min(r.fromM, alongM(cell))
			r.toM = max(r.toM, alongM(cell))
		}
		if len(r.cells) > puddleCells {
			reaches = append(reaches, r)
		}
	}
	return reaches
}

// spread lists the open cells that join the first, and marks them as seen.
func (g Grid) spread(first int, seen []bool, open func(cell int) bool) []int {
	cells := []int{first}
	seen[first] = true
	visit := func(cell int, inside bool) {
		if inside && !seen[cell] && open(cell) {
			seen[cell] = true
			cells = append(cells, cell)
		}
	}
	for i := 0; i < len(cells); i++ {
		cell := cells[i]
		visit(cell-1, cell%g.Columns > 0)
		visit(cell+1, (cell+1)%g.Columns > 0)
		visit(cell-g.Columns, cell >= g.Columns)
		visit(cell+g.Columns, cell+g.Columns < len(seen))
	}
	return cells
}
