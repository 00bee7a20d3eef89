// Package fan spreads any number of cards along a line of limited length. Those that do not fit lie in a stack at each end.
package fan

import (
	"math"

	"nishiki/internal/lib/scalar"
)

// Stacked is how many cards of a stack show.
const Stacked = 3

// stackWidth is how far out they reach, in points.
const stackWidth = 15

// Spread is where the middles of some cards lie, measured from the middle of the line.
type Spread struct {
	Count int
	Step  float32 // from one card to the next
	Half  float32 // from the middle to the outermost card that is not in a stack
	// Scroll is how many cards have gone into the left stack, up to Most.
	Scroll, Most float32
}

// Over spreads cards over a length, with a step between two limits.
func Over(length float32, count int, least, most, scroll float32) Spread {
	gaps := float32(max(count-1, 0))
	s := Spread{Count: count, Step: min(length/max(gaps, 1), most)}
	if s.Step < least {
		length = max(length-2*stackWidth, least)
		shown := float32(scalar.Floor(length / least))
		s.Step = length / shown
		s.Most = max(gaps-shown, 0)
	}
	s.Half = s.Step * (gaps - s.Most) / 2
	s.Scroll = scalar.Clamp(scroll, 0, s.Most)
	return s
}

// At is where a card lies, and how many cards deep in a stack.
func (s Spread) At(n int) (x, depth float32) {
	x = (float32(n)-s.Scroll)*s.Step - s.Half
	depth = max(scalar.Abs(x)-s.Half, 0) / s.Step
	reach := s.Half + stackWidth*min(depth/Stacked, 1)
	return scalar.Clamp(x, -reach, reach), depth
}

// Open is the first and last card outside the stacks. With no cards, last is less than first.
func (s Spread) Open() (first, last int) {
	first = int(math.Round(float64(s.Scroll)))
	return first, first + s.Count - 1 - int(s.Most)
}

// Nearest is the open card that lies nearest to a place.
func (s Spread) Nearest(x float32) int {
	first, last := s.Open()
	return max(min(scalar.Floor((x+s.Half)/s.Step+s.Scroll+0.5), last), first)
}

// BackToFront visits the cards that show, each after those that it covers.
func (s Spread) BackToFront(visit func(n int)) {
	first, last := s.Open()
	for n := min(last+Stacked, s.Count-1); n > last; n-- {
		visit(n)
	}
	for n := max(first-Stacked, 0); n <= last; n++ {
		visit(n)
	}
}
