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
	if s.load == nil {
		s.load = map[[2]int]int{}
	}
	clear(s.load)
	squareOf := func(t *site) [2]int {
		return [2]int{scalar.Floor(t.At[0] / crowdSquareM), scalar.Floor(t.At[1] / crowdSquareM)}
	}
	for i := range s.all {
		t := &s.all[i]
		t.crowding = 1
		if t.ID >= FirstBackdropID || t.Model.Solid {
			continue
		}
		square := squareOf(t)
		for n := range 9 {
			s.load[[2]int{square[0] + n%3 - 1, square[1] + n/3 - 1}] += len(t.Model.Meshes[0].Points)
		}
	}
	for i := range s.all {
		if t := &s.all[i]; t.ID < FirstBackdropID && !t.Model.Solid {
			t.crowding = max(1, float32(s.load[squareOf(t)])/(9*crowdSquareM*crowdSquareM*roomyVertices))
		}
	}
}

// thrift divides the pixels to a metre by which a thing's reflection and shadow choose their meshes.
func (s *site) thrift() float32 { return s.crowding * s.crowding * s.crowding }
