package show

import (
	"slices"

	"nishiki/internal/lib/datafile"
	"nishiki/procgen/variety"
)

const mostAllowance = 20

// Allowance is the points that a show adds to koi of a difficult kind, whose best lines peak below those of plain koi.
type Allowance struct {
	Points    int
	Varieties []string // varieties or families, of which a koi must be one; empty for any
	Colours   int      // the fewest that a koi must show
}

// AllowanceAt is the points that a koi is given at a show.
func (l *Ladder) AllowanceAt(show *Show, looks *variety.Phenotype) int {
	if !show.GivesAllowances {
		return 0
	}
	colours := len(looks.Pigments())
	for _, allowance := range slices.Backward(l.Allowances) {
		if colours >= allowance.Colours && isAmong(looks.Variety, allowance.Varieties) {
			return allowance.Points
		}
	}
	return 0
}

// MostAllowanceAt is the most that any koi is given at a show.
func (l *Ladder) MostAllowanceAt(show *Show) (most int) {
	if !show.GivesAllowances {
		return 0
	}
	for _, allowance := range l.Allowances {
		most = max(most, allowance.Points)
	}
	return most
}

func (a *Allowance) set(key string, values []string) (err error) {
	switch key {
	case "points":
		a.Points, err = datafile.Whole(values, 0, mostAllowance)
	case "variety":
		a.Varieties, err = datafile.Each(values, datafile.WordOf(variety.Kinds()))
	case "colours":
		a.Colours, err = datafile.Whole(values, 1, len(variety.Phenotype{}.Colors))
	default:
		err = noSuchKey("an allowance", key, []string{"points", "variety", "colours"})
	}
	return err
}
