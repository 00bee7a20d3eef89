package tools

import (
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/render/ui/internal/filter"
)

// surveyStride is how many koi one frame looks at, so that a vast garden does not slow the frame.
const surveyStride = 2048

// propertyStride is the same for the properties of mods, which are slow to read.
const propertyStride = 96

// koiSurvey finds what the net's filter can ask for among the koi of the garden.
type koiSurvey struct {
	choices filter.Choices // as of the last full round

	koi   *c.Query
	next  int
	round *filter.Survey
}

func (s *koiSurvey) read(scene *snapshot.Scene, topic filter.Topic) {
	if s.koi == nil {
		s.koi = scene.World.Query(c.Has(c.Skins), c.Has(c.Poses))
	}
	if s.round == nil || s.round.Topic != topic {
		s.round = filter.NewSurvey(topic)
		s.next = 0
	}
	ids := s.koi.Refresh()
	stride := surveyStride
	if topic == filter.ByProperty {
		stride = propertyStride
	}
	for end := min(s.next+stride, len(ids)); s.next < end; s.next++ {
		if subject, known := filter.OfKoi(scene, ids[s.next]); known {
			s.round.Add(subject)
		}
	}
	if s.next < len(ids) {
		return
	}
	// They are sorted again only when one comes or goes, so that buttons do not move under the cursor.
	if found := s.round.Choices(); !found.SameAs(s.choices) {
		s.choices = found
	}
	s.round = nil
}
