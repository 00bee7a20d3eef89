package waves

import "nishiki/internal/lib/scalar"

// Stepper divides the ticks of a slow frame into a few steps whose length seldom changes. Steps of uneven length would
// amplify the shortest waves until the grid became visible.
type Stepper struct {
	// Paused holds the blend at the end of the last tick.
	Paused bool

	extra, owed int     // ticks in a step past the first, and ticks not yet stepped
	usual       float32 // ticks in a frame
}

// The most steps in a frame, and the most ticks in a step.
const mostSteps, mostTicks = 2, 8

// Take adds a frame's ticks. It returns how many steps are due, and the ticks in each. No step is longer than longest.
func (s *Stepper) Take(ticks int, longest float32) (steps, each int) {
	s.usual = scalar.Mix(s.usual, float32(min(ticks, mostTicks)), 0.1)
	each = s.extra + 1
	if scalar.Abs(s.usual-float32(each)) > 0.8 {
		each = int(s.usual + 0.5)
	}
	each = max(1, min(each, int(min(longest, mostTicks))))
	steps = min((s.owed+ticks)/each, mostSteps)
	s.owed = (s.owed + ticks) % each
	s.extra = each - 1
	return steps, each
}

// Blend turns a share of the last tick into a share of the last step.
func (s *Stepper) Blend(t float32) float32 {
	if s.Paused {
		t = 1
	}
	return (float32(s.owed) + t) / float32(s.extra+1)
}
