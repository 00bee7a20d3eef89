package terrain

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Pond is one body of water. Water that is dug through to the stream stays a pond of its own.
type Pond struct {
	AreaM2   float32
	Deepest  mgl32.Vec2 // the point with the most Room
	MostRoom float32
	Stream   bool
}

const (
	// streamReachM is how far from its course water belongs to the stream.
	streamReachM = 1.4
	// bayM2 is the most water beside the stream that is still only a bay of it.
	bayM2 = 3
)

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
	const stream = 0
	s.pond = slices.Repeat([]int16{-1}, len(s.distance))
	s.Ponds = []Pond{stream: {Stream: true}}
	s.stretch = map[int]uint16{}
	for i := range len(s.Stream.Points) - 1 {
		a, b := s.Stream.Points[i], s.Stream.Points[i+1]
		s.around(a.Add(b).Mul(0.5), b.Sub(a).Len()/2+streamReachM, func(cell int, centre mgl32.Vec2) {
			nearestM := float32(streamReachM)
			if s.pond[cell] == stream {
				was := s.Stream.Points[s.stretch[cell]:]
				nearestM = distanceToSegment(centre, was[0], was[1])
			}
			if s.distance[cell] > 0 && distanceToSegment(centre, a, b) < nearestM {
				s.pond[cell], s.stretch[cell] = stream, uint16(i)
			}
		})
	}
	for cell, label := range s.pond {
		if label == stream {
			s.streamCells = append(s.streamCells, cell)
		}
	}
	var cells []int
	for cell, d := range s.distance {
		if d <= 0 || s.pond[cell] >= 0 {
			continue
		}
		var joined bool
		label := int16(min(len(s.Ponds), math.MaxInt16)) // any ponds beyond that count as one
		cells, joined = s.flood(append(cells[:0], cell), label)
		if !joined || float32(len(cells))*cellM*cellM > bayM2 {
			s.Ponds = append(s.Ponds, Pond{})
			continue
		}
		for _, bay := range cells {
			s.pond[bay] = stream
		}
	}
	s.findRoomiest()
}

// flood labels the water that joins the one cell given. It returns all those cells, and whether they meet the stream.
func (s *Shore) flood(cells []int, label int16) (_ []int, joined bool) {
	s.pond[cells[0]] = label
	reach := func(cell int, inside bool) {
		if !inside || s.distance[cell] <= 0 {
			return
		}
		joined = joined || s.pond[cell] == 0
		if s.pond[cell] < 0 {
			s.pond[cell], cells = label, append(cells, cell)
		}
	}
	for i := 0; i < len(cells); i++ {
		cell := cells[i]
		reach(cell-1, cell%s.Columns > 0)
		reach(cell+1, (cell+1)%s.Columns > 0)
		reach(cell-s.Columns, cell >= s.Columns)
		reach(cell+s.Columns, cell+s.Columns < len(s.pond))
	}
	return cells, joined
}

// findRoomiest measures each pond.
func (s *Shore) findRoomiest() {
	for i, pond := range s.Ponds {
		s.Ponds[i] = Pond{Stream: pond.Stream, MostRoom: -math.MaxFloat32}
	}
	for cell, label := range s.pond {
		if label < 0 {
			continue
		}
		pond := &s.Ponds[label]
		pond.AreaM2 += cellM * cellM
		if s.room[cell] > pond.MostRoom {
			pond.MostRoom = s.room[cell]
			pond.Deepest = s.Centre(cell%s.Columns, cell/s.Columns)
		}
	}
}
