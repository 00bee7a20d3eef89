package tools

import (
	"cmp"
	"maps"
	"slices"

	c "nishiki/components"
	"nishiki/internal/game/snapshot"
)

// surveyStride is how many koi one frame looks at, so that a vast garden does not slow the frame.
const surveyStride = 2048

// varietySurvey finds the varieties in the garden.
type varietySurvey struct {
	varieties []string // as of the last full round, the commonest first

	koi    *c.Query
	skins  []*c.Generated[*c.Skin]
	next   int
	counts map[string]int
}

func (s *varietySurvey) read(scene *snapshot.Scene) {
	if s.koi == nil {
		s.koi = scene.World.Query(c.Skins.Into(&s.skins), c.Has(c.Poses))
		s.counts = map[string]int{}
	}
	total := len(s.koi.Refresh())
	for end := min(s.next+surveyStride, total); s.next < end; s.next++ {
		s.counts[s.skins[s.next].Value.Phenotype.Variety]++
	}
	if s.next < total {
		return
	}
	// They are sorted again only when a variety comes or goes, so that buttons do not move under the cursor.
	if len(s.counts) != len(s.varieties) || slices.ContainsFunc(s.varieties, func(name string) bool { return s.counts[name] == 0 }) {
		s.varieties = slices.SortedFunc(maps.Keys(s.counts), func(a, b string) int {
			return cmp.Or(cmp.Compare(s.counts[b], s.counts[a]), cmp.Compare(a, b))
		})
	}
	s.next = 0
	clear(s.counts)
}
