package survey

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
)

const (
	// stuckS is how long a koi may stay within a body length of a place.
	stuckS = 30
	// watchS is the time between two looks at where the koi are.
	watchS = 0.5
)

// visit is a place where a koi was, and that it has not left by more than its length since.
type visit struct {
	at     mgl32.Vec2
	sinceS float64
}

// WatchDue reports whether Watch has anything to do after this tick.
func (s *Survey) WatchDue() bool { return s.game.Clock.Seconds >= s.watchedS+watchS }

// Watch notes the koi that have stayed within a body length of a place for 30 s. Call it after every tick.
// The time starts again while a koi is courting, feeding or in the player's hand, but not when it leaps.
func (s *Survey) Watch() {
	if !s.WatchDue() {
		return
	}
	nowS, world := s.game.Clock.Seconds, s.game.World
	s.watchedS = nowS
	for id := range s.visits {
		flight := ecs.Peek(c.Flights, world, id)
		if ecs.Peek(c.Poses, world, id) == nil || flight != nil && flight.Held {
			delete(s.visits, id)
		}
	}
	for i, id := range s.swimming.Refresh() {
		pose, swim := s.poses[i], s.swims[i]
		excused := swim.Tasty && swim.LureS > 0 || ecs.Peek(c.Courtships, world, id) != nil
		visits := slices.DeleteFunc(s.visits[id], func(v visit) bool {
			return excused || v.at.Sub(pose.Ground()).Len() > pose.LengthM
		})
		if len(visits) > 0 && nowS-visits[0].sinceS >= stuckS {
			s.stuck[id] = true
			visits = visits[:0]
		}
		s.visits[id] = append(visits, visit{pose.Ground(), nowS})
	}
}
