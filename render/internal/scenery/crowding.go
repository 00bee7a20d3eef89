package scenery

import (
	"nishiki/internal/lib/scalar"
)

const (
	// Crowding is measured in squares of this side, each with its eight neighbours.
	crowdSquareM = 3
	// roomyVertices is the most vertices to a square metre of a garden that is not crowded.
	roomyVertices = 330
)

// measureCrowding sets each site's crowding. In a thicket no one can tell one plant's reflection or shadow from the
// next, so those take coarser meshes. It does not depend on the view, so nothing flickers.
func (s *sites) measureCrowding() {
	vertices := map[crowdSquare]int{}
	for i := range s.all {
		t := &s.all[i]
		t.crowding = 1
		if t.crowds() {
			vertices[t.square()] += len(t.Model.Meshes[0].Points)
		}
	}
	crowding := make(map[crowdSquare]float32, len(vertices))
	for square := range vertices {
		sum := 0
		for n := range int32(9) {
			sum += vertices[crowdSquare{square.x + n%3 - 1, square.z + n/3 - 1}]
		}
		crowding[square] = max(1, float32(sum)/(9*crowdSquareM*crowdSquareM*roomyVertices))
	}
	for i := range s.all {
		if t := &s.all[i]; t.crowds() {
			t.crowding = crowding[t.square()]
		}
	}
}

type crowdSquare struct{ x, z int32 }

func (s *site) square() crowdSquare {
	return crowdSquare{int32(scalar.Floor(s.At[0] / crowdSquareM)), int32(scalar.Floor(s.At[1] / crowdSquareM))}
}

// crowds reports whether a thing is one of the garden's plants.
func (s *site) crowds() bool { return s.ID < FirstBackdropID && !s.Model.Solid }

// thrift divides the pixels to a metre by which a thing's reflection and shadow choose their meshes.
func (s *site) thrift() float32 { return s.crowding * s.crowding * s.crowding }
