package appraisal_test

import (
	"math/rand/v2"
	"testing"

	"nishiki/procgen/appraisal"
	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
)

func TestMostBroodsFallInTheRangesOfTheirForecast(t *testing.T) {
	if testing.Short() {
		t.Skip("it grows a thousand koi")
	}
	const broods, fry = 50, 14
	rng := rand.New(rand.NewPCG(1, 2))
	a, _ := variety.Specimen("Kohaku", rng)
	b, _ := variety.Specimen("Kohaku", rng)
	forecast := appraisal.Foresee(a, b, 0, 400, 1)
	inside := func(points uint8, r appraisal.Range) int {
		if points < r.Low || points > r.High {
			return 0
		}
		return 1
	}
	var fryInside, bestInside int
	for range broods {
		var best uint8
		for range fry {
			points := appraisal.ScoreOf(genome.Breed(a, b, 0, rng)).Points
			fryInside += inside(points, forecast.Prospects[0].Points)
			best = max(best, points)
		}
		bestInside += inside(best, forecast.BestOf(fry))
	}
	if fryInside < broods*fry*7/10 || fryInside > broods*fry*95/100 || bestInside < broods*6/10 {
		t.Errorf("%d of %d fry and the best of %d of %d broods were as foreseen", fryInside, broods*fry, bestInside, broods)
	}
}
