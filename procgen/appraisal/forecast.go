package appraisal

import (
	"slices"

	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
)

// A likely range leaves out this percentage of cases at each end.
const unlikelyPercent = 10

// Prospect is one kind of child that a pair may have, with the points that it is likely to get.
type Prospect struct {
	variety.Outcome
	Points Range
}

// Forecast is what a pair's young may be.
type Forecast struct {
	Prospects []Prospect // the most likely first

	points []uint8 // of every sample, in rising order
}

// Foresee is variety.Forecast with points. Call it off the update and render threads.
func Foresee(a, b genome.Koi, mutation float32, samples int, seed uint64) Forecast {
	var f Forecast
	byName := map[string][]uint8{}
	judge := func(child genome.Koi) variety.Phenotype {
		looks, measures := Survey(child)
		points := measures.Score(&looks).Points
		byName[looks.Name()] = append(byName[looks.Name()], points)
		f.points = append(f.points, points)
		return looks
	}
	for _, outcome := range variety.ForecastWith(judge, a, b, mutation, samples, seed) {
		points := byName[outcome.Name]
		slices.Sort(points)
		f.Prospects = append(f.Prospects, Prospect{outcome, likelyBest(points, 1)})
	}
	slices.Sort(f.points)
	return f
}

// BestOf is the likely points of the best of some fry.
func (f *Forecast) BestOf(fry int) Range { return likelyBest(f.points, fry) }

// likelyBest is the likely range of the best of some draws from sorted points.
func likelyBest(sorted []uint8, draws int) Range {
	if len(sorted) == 0 {
		return Range{}
	}
	// The best is no better than some sample only if every draw is no better.
	quantile := func(percent int) uint8 {
		for n, points := range sorted {
			chance := 100.0
			for range draws {
				chance *= float64(n+1) / float64(len(sorted))
			}
			if chance >= float64(percent) {
				return points
			}
		}
		return sorted[len(sorted)-1]
	}
	return Range{quantile(unlikelyPercent), quantile(100 - unlikelyPercent)}
}
