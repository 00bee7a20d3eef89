// Package season names the four seasons, and says how one gives way to the next.
package season

import "nishiki/internal/lib/scalar"

// Season is a quarter of the year.
type Season uint8

// Best is no time of year. It shows each thing as it is when it is finest, as cards do.
const (
	Best Season = iota
	Spring
	Summer
	Autumn
	Winter
)

// All lists the seasons in order.
var All = [...]Season{Spring, Summer, Autumn, Winter}

// String returns the name that flags and tunables use.
func (s Season) String() string {
	return [...]string{"best", "spring", "summer", "autumn", "winter"}[s]
}

// Start is the time of year at which the season has fully come. It is not defined for Best.
func (s Season) Start() Year { return Year(s - Spring) }

// Year is a time of year, from 0 up to 4. Each season has fully come at a whole number, and spring at 0.
type Year float32

// turning is the share of a season, at its end, in which the next one comes.
const turning = 0.15

// turn returns the present season, the next, and how far that has come.
func (y Year) turn() (now, next Season, come float32) {
	quarter := scalar.Floor(float32(y))
	come = scalar.Clamp((float32(y)-float32(quarter)-1+turning)/turning, 0, 1)
	return All[quarter&3], All[(quarter+1)&3], come
}

// Season is the season that most of the garden shows.
func (y Year) Season() Season { return y.For(1 << 31) }

// For is the season of one thing. Each seed turns at its own moment, so a garden changes plant by plant.
func (y Year) For(seed uint32) Season {
	now, next, come := y.turn()
	if come > float32(seed*2654435761>>8)/(1<<24) {
		return next
	}
	return now
}

// Stepped is the same for all times of year that look alike, so that what is baked can be kept.
func (y Year) Stepped() Year {
	const steps = 32
	now, _, come := y.turn()
	if come < 1.0/steps {
		return now.Start()
	}
	return now.Start() + Year(1-turning+turning*float32(scalar.Floor(come*steps))/steps)
}

// Share is how much of a season there is, from 0 to 1. The four shares add up to 1.
func (y Year) Share(s Season) float32 {
	now, next, come := y.turn()
	switch s {
	case now:
		return 1 - come
	case next:
		return come
	}
	return 0
}
