package appraisal

import (
	"strconv"

	"nishiki/assets"
)

// Range is the points that a koi may end up with. For an adult, Low is High.
type Range struct{ Low, High uint8 }

// Exact reports whether the points are known.
func (r Range) Exact() bool { return r.Low == r.High }

// String is such as "58" or "52–64".
func (r Range) String() string {
	if r.Exact() {
		return strconv.Itoa(int(r.Low))
	}
	return assets.Say("judging.range", strconv.Itoa(int(r.Low)), strconv.Itoa(int(r.High)))
}

// glimpses are what a judge can tell at each stage of a fry's growth: its points rounded to a step, give or take a margin.
var glimpses = [...]struct{ step, margin int }{{3, 6}, {4, 5}, {3, 4}, {4, 3}, {3, 2}, {2, 1}}

// Promise is what is known of a koi's points at some maturity, which runs from 0 at hatching to 1 for an adult.
// The range always holds the points, and only narrows. Of two fry of one age, the better never has the lower range.
func Promise(points uint8, maturity float32) Range {
	if maturity >= 1 {
		return Range{points, points}
	}
	low, high := 0, 100
	stage := int(max(maturity, 0) * float32(len(glimpses)))
	for _, glimpse := range glimpses[:min(stage+1, len(glimpses))] {
		rounded := (int(points) + glimpse.step/2) / glimpse.step * glimpse.step
		low = max(low, rounded-glimpse.margin)
		high = min(high, rounded+glimpse.margin)
	}
	return Range{uint8(low), uint8(high)}
}
