package fan

import (
	"slices"
	"testing"

	"nishiki/internal/lib/scalar"
)

const length, least, most = 600, 38, 80

func TestAFewCardsLieEvenlyAroundTheMiddle(t *testing.T) {
	s := Over(length, 3, least, most, 5)
	for n, want := range []float32{-most, 0, most} {
		if x, depth := s.At(n); x != want || depth != 0 {
			t.Errorf("card %d is at %g and %g deep, want it open at %g", n, x, depth, want)
		}
	}
	Over(length, 0, least, most, 0).BackToFront(func(n int) { t.Errorf("an empty hand shows card %d", n) })
}

func TestAnyHandStaysOnItsLineAndEachCardCanBeReached(t *testing.T) {
	for _, count := range []int{1, 2, 16, 17, 18, 100, 1000} {
		reached := map[int]bool{}
		for scroll := range count {
			s := Over(length, count, least, most, float32(scroll))
			first, last := s.Open()
			for n := first; n <= last; n++ {
				x, _ := s.At(n)
				reached[s.Nearest(x)] = true
			}
			s.BackToFront(func(n int) {
				if x, _ := s.At(n); scalar.Abs(x) > length/2+0.01 || s.Step < least {
					t.Fatalf("of %d cards, card %d is at %g with a step of %g", count, n, x, s.Step)
				}
			})
		}
		if len(reached) != count {
			t.Errorf("%d of %d cards can be pointed at", len(reached), count)
		}
	}
}

func TestStacksAreDrawnBeforeTheCardsThatCoverThem(t *testing.T) {
	var order []int
	Over(106, 100, least, most, 50).BackToFront(func(n int) { order = append(order, n) })
	if want := []int{55, 54, 53, 47, 48, 49, 50, 51, 52}; !slices.Equal(order, want) {
		t.Errorf("the order is %v, want %v", order, want)
	}
}
