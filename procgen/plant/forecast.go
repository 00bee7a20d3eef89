package plant

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// Forecast is what the seeds of a cross are likely to be.
type Forecast struct {
	Prospects []Prospect // the likeliest first
	Gains     []Gain     // the nearest to showing first
}

// Prospect is one look that seeds may have.
type Prospect struct {
	Example Plant // grown
	Share   float32
}

// Gain is a rare trait of which some seeds would have more doses than either parent.
type Gain struct {
	Trait Trait
	Doses uint8
	Share float32
}

// Complement counts the rare traits for which two plants have both genes between them, so that their line can show it.
func Complement(a, b Genome) (traits int) {
	for t := Double; t < TraitCount; t++ {
		if a[0].of(t)|a[1].of(t)|b[0].of(t)|b[1].of(t) == 3 {
			traits++
		}
	}
	return traits
}

// Foresee crosses two plants many times, and always gives the same answer. It leaves out mutations.
func Foresee(a, b Plant) (f Forecast) {
	const samples = 2048
	rng := rand.New(rand.NewPCG(1, 0))
	places := map[Looks]int{}
	var counts [TraitCount][MostDoses + 1]float32
	for range samples {
		child := Cross(a, b, 0, rng)
		child.Stage = Grown
		looks := child.Genes.Looks(child.Species).named()
		at, seen := places[looks]
		if !seen {
			at = len(f.Prospects)
			places[looks] = at
			f.Prospects = append(f.Prospects, Prospect{Example: child})
		}
		f.Prospects[at].Share += 1.0 / samples
		for t := range TraitCount {
			counts[t][child.Genes.Doses(t)] += 1.0 / samples
		}
	}
	for t := Double; t < TraitCount; t++ {
		for doses := uint8(MostDoses); doses > max(a.Genome().Doses(t), b.Genome().Doses(t)); doses-- {
			if share := counts[t][doses]; share > 0 {
				f.Gains = append(f.Gains, Gain{t, doses, share})
				break
			}
		}
	}
	slices.SortStableFunc(f.Prospects, func(p, q Prospect) int { return cmp.Compare(q.Share, p.Share) })
	slices.SortStableFunc(f.Gains, func(p, q Gain) int { return cmp.Compare(q.Doses, p.Doses) })
	return f
}
