package waves

import "nishiki/internal/lib/scalar"

// Stride makes up a slow frame's ticks in few steps, whose length seldom changes. Steps of uneven length would pump
// the shortest waves, as a child pumps a swing, until the grid showed.
type Stride struct {
	extra, owed int     // ticks in a step past the first, and ticks not yet stepped
	usual       float32 // ticks in a frame
}

// A frame makes at most so many steps, of so many ticks each.
const mostSteps, mostTicks = 2, 8

// Take adds a frame's ticks, and says how many steps are due, of how many ticks. A step bears at most longest.
func (s *Stride) Take(ticks int, longest float32) (steps, each int) {
	s.usual = scalar.Mix(s.usual, float32(min(ticks, mostTicks)), 0.1)
	if each = s.extra + 1; scalar.Abs(s.usual-float32(each)) > 0.8 {
		each = int(s.usual + 0.5)
	}
	each = max(1, min(each, int(min(longest, mostTicks))))
	steps, s.owed, s.extra = min((s.owed+ticks)/each, mostSteps), (s.owed+ticks)%each, each-1
	return steps, each
}

// Blend turns a share of the last tick into a share of the last step.
func (s *Stride) Blend(t float32) float32 { return (float32(s.owed) + t) / float32(s.extra+1) }
