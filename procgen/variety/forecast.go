package variety

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"nishiki/procgen/genome"
)

// Outcome is one kind of child that a pair may have.
type Outcome struct {
	Name    string  // as Phenotype.Name gives it
	Share   float32 // of the brood
	Example genome.Koi
}

// Forecast breeds and judges samples children of a and b, and lists what came of it, the most likely first.
// Each sample grows a pattern, so call it off the update and render threads.
func Forecast(a, b genome.Koi, mutation float32, samples int, seed uint64) []Outcome {
	return ForecastWith(Of, a, b, mutation, samples, seed)
}

// ForecastWith is Forecast for a caller that wants to see each child. judge must return what Of would.
func ForecastWith(judge func(genome.Koi) Phenotype, a, b genome.Koi, mutation float32, samples int, seed uint64) []Outcome {
	rng := rand.New(rand.NewPCG(seed, uint64(a.Seed)<<32|uint64(b.Seed)))
	var outcomes []Outcome
	for range samples {
		child := genome.Breed(a, b, mutation, rng)
		name := judge(child).Name()
		i := slices.IndexFunc(outcomes, func(o Outcome) bool { return o.Name == name })
		if i < 0 {
			i = len(outcomes)
			outcomes = append(outcomes, Outcome{Name: name, Example: child})
		}
		outcomes[i].Share++
	}
	for i := range outcomes {
		outcomes[i].Share /= float32(samples)
	}
	slices.SortFunc(outcomes, func(a, b Outcome) int { return cmp.Or(cmp.Compare(b.Share, a.Share), cmp.Compare(a.Name, b.Name)) })
	return outcomes
}
