package variety

import (
	"math"

	"nishiki/procgen/genome"
)

// Merit is a judge's points for a koi.
type Merit struct{ Pattern, Frame, Rarity int }

// bestMerit is the most that there is of each, and sums to 100.
var bestMerit = Merit{Pattern: 60, Frame: 16, Rarity: 24}

// Sum is all the points.
func (m Merit) Sum() int { return m.Pattern + m.Frame + m.Rarity }

// The covers of a koi that would win a show, and how far from them in all it gets no points.
const (
	idealBack, idealFlanks = 0.57, 0.29
	idealBands, idealSpots = 0.43, 0.13
	hopeless               = 0.35
)

// MeritOf scores how near the covers of a koi's markings are to the ideal, the size that it will grow to, and its rarity.
func MeritOf(traits genome.Traits, p *Phenotype) Merit {
	var black, miss float64
	if p.Sumi != NoSumi {
		black = idealBands
	} else if p.Spotted {
		black = idealSpots
	}
	if black > 0 {
		miss = math.Abs(float64(p.BlackCover) - black)
	}
	patches := float64(p.cover(traits.Layers[genome.PatchLayer]))
	switch p.Patches {
	case OnBack:
		miss += math.Abs(patches - float64(idealBack*(1-black)))
	case OnFlanks:
		miss += math.Abs(patches - idealFlanks)
	}
	points := func(most int, share float64) int { return int(math.Round(float64(most) * max(share, 0))) }
	return Merit{
		Pattern: points(bestMerit.Pattern, 1-miss/hopeless),
		Frame:   points(bestMerit.Frame, float64(traits.Size.Share)),
		Rarity:  points(bestMerit.Rarity, float64(p.Rarity)/float64(Legendary)),
	}
}
