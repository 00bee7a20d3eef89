package render

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/model"
	"nishiki/procgen/outskirts"
	"nishiki/procgen/season"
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
	models []*model.Model // of each piece, at its best
	year   season.Year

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
	if stale || s.turning(f) {
		s.turn(f.sky.Year.Stepped())
		stale = true
	}
	if stale || s.thingsVersion != f.thingsVersion {
		s.thingsVersion = f.thingsVersion
		s.all = slices.DeleteFunc(append(s.all[:0], f.things...), func(t scenery.Thing) bool { return s.forest.Displaces(t.At) })
		s.all = append(s.all, s.pieces...)
	}
	return s.all
}

// turning reports whether the year has moved on since the trees took their looks.
func (s *surroundings) turning(f *frame) bool { return s.year != f.sky.Year.Stepped() }

// turn gives each tree its own season, so that the forest changes tree by tree.
func (s *surroundings) turn(year season.Year) {
	s.year = year
	for i := range s.pieces {
		s.pieces[i].Model = s.forest.InSeason(s.models[i], year.For(uint32(i)))
	}
}

func (s *surroundings) build(shore *terrain.Shore, tuning *assets.Tuning) {
	// The forest reaches as far as the camera sees in a usual garden. Around a vast one it is a narrower belt.
	const deepestM, mostM2 = 62, 24_000
	s.grid, s.course, s.tuning = shore.Grid, shore.Stream.Points, tuning
	s.forest = outskirts.NewForest(shore, tuning)
	tended := shore.Tended()
	depthM := max(8, min(deepestM, mostM2/(4*(tended[0]+tended[1])+4*deepestM)))
	reach := tended.Add(mgl32.Vec2{depthM, depthM})
	s.pieces, s.models = s.pieces[:0], s.models[:0]
	for i, piece := range s.forest.Append(outskirts.Build(shore, tuning), reach.Mul(-1), reach) {
		s.models = append(s.models, piece.Model)
		s.pieces = append(s.pieces, scenery.Thing{
			ID: scenery.FirstBackdropID + c.ID(i), Placement: c.Placement{At: piece.At, Turn: piece.Turn}, Model: piece.Model, Scale: piece.Scale,
		})
	}
}
