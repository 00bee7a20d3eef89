package survey

import (
	"slices"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/body"
)

// countCovered counts the swimming koi that have more than half of their outline under other koi.
func (s *Survey) countCovered() (covered int) {
	ids := s.swimming.Refresh()
	s.outlines = slices.Grow(s.outlines[:0], len(ids))[:len(ids)]
	var longestM float32
	for i, id := range ids {
		s.outlines[i].trace(s.poses[i], s.profileOf(id))
		longestM = max(longestM, s.outlines[i].sliceM*sliceCount)
	}
	// Two koi that overlap have their middles less than a koi and a half apart.
	squareOf := func(o *outline) [2]int {
		middle := o.slices[sliceCount/2].at.Mul(1 / (1.5 * longestM))
		return [2]int{scalar.Floor(middle[0]), scalar.Floor(middle[1])}
	}
	squares := map[[2]int][]*outline{}
	for i := range s.outlines {
		square := squareOf(&s.outlines[i])
		squares[square] = append(squares[square], &s.outlines[i])
	}
	for i := range s.outlines {
		o := &s.outlines[i]
		home := squareOf(o)
		var hidden pointSet
		for around := range 9 {
			for _, other := range squares[[2]int{home[0] + around%3 - 1, home[1] + around/3 - 1}] {
				if other != o && o.mayTouch(other) {
					o.hideUnder(other, &hidden)
				}
			}
		}
		if o.share(&hidden) > 0.5 {
			covered++
		}
	}
	return covered
}

// mayTouch is false for most pairs of outlines that do not overlap, and true for all that do.
func (o *outline) mayTouch(other *outline) bool {
	reachM := (o.sliceM+other.sliceM)*(sliceCount/2+1) + o.widestM + other.widestM
	return o.slices[sliceCount/2].at.Sub(other.slices[sliceCount/2].at).LenSqr() < reachM*reachM
}

// profileOf is a koi's shape, which is worked out once.
func (s *Survey) profileOf(id c.ID) *profile {
	if s.profiles[id] == nil {
		s.profiles[id] = newProfile(body.Build(ecs.Peek(c.Genes, s.game.World, id).Traits()))
	}
	return s.profiles[id]
}
