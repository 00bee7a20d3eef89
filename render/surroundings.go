package render

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/outskirts"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/scenery"
)

// surroundings adds the wall, the house and the forest to the garden's own things.
type surroundings struct {
	grid   terrain.Grid
	course []mgl32.Vec2
	tuning *assets.Tuning
	forest *outskirts.Forest
	pieces []scenery.Thing

	all           []scenery.Thing
	thingsVersion int
}

// around returns a frame's things and the surroundings, in order of ID.
func (s *surroundings) around(f *frame) []scenery.Thing {
	shore := f.ground.Shore
	stale := s.forest == nil || s.grid != shore.Grid || !slices.Equal(s.course, shore.Stream.Points) || !outskirts.Same(s.tuning, f.tuning)
	if stale {
		s.build(shore, f.tuning)
	}
	if stale || s.thingsVersion != f.thingsVersion {
		s.thingsVersion = f.thingsVersion
		s.all = slices.DeleteFunc(append(s.all[:0], f.things...), func(t scenery.Thing) bool { return s.forest.Displaces(t.At) })
		s.all = append(s.all, s.pieces...)
	}
	return s.all
}

func (s *surroundings) build(shore *terrain.Shore, tuning *assets.Tuning) {
	// The forest reaches as far as the camera sees in a usual garden. Around a vast one it is a narrower belt.
	const deepestM, mostM2 = 62, 24_000
	s.grid, s.course, s.tuning = shore.Grid, shore.Stream.Points, tuning
	s.forest = outskirts.NewForest(shore, tuning)
	tended := shore.Tended()
	depthM := max(8, min(deepestM, mostM2/(4*(tended[0]+tended[1])+4*deepestM)))
	reach := tended.Add(mgl32.Vec2{depthM, depthM})
	s.pieces = s.pieces[:0]
	for i, piece := range s.forest.Append(outskirts.Build(shore, tuning), reach.Mul(-1), reach) {
		s.pieces = append(s.pieces, scenery.Thing{
			ID: scenery.FirstBackdropID + c.ID(i), Placement: c.Placement{At: piece.At, Turn: piece.Turn}, Model: piece.Model, Scale: piece.Scale,
		})
	}
}
