package show_test

import (
	"cmp"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"nishiki/internal/game/show"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
)

var ceilingLines = flag.Int("ceiling-lines", 0, "how many lines of each variety are bred to their ceiling")

// peaks breeds a variety from the best genes, and returns the points of the best koi in each of its last generations.
func peaks(t *testing.T, name string, rng *rand.Rand) (best []int) {
	const generations, settling, young, kept = 40, 20, 40, 4
	type scored struct {
		genome.Koi
		points int
	}
	var parents []scored
	for range kept {
		koi, err := variety.Specimen(name, rng)
		if err != nil {
			t.Fatal(err)
		}
		koi.DrawMerits(genome.Stock{100, 100, 100, 100, 100, 100}, rng)
		for _, quantity := range [...]genome.Quantity{genome.Width, genome.Head, genome.Wrist, genome.Size} {
			koi.SetLevel(quantity, (koi.Level(quantity)+9*genome.MaxLevel)/10)
		}
		parents = append(parents, scored{Koi: koi})
	}
	for generation := range generations {
		var brood []scored
		for n := range young {
			koi := genome.Breed(parents[n%kept].Koi, parents[(n+1)%kept].Koi, life().Mutation, rng)
			if looks, measures := appraisal.Survey(koi); looks.Variety == name {
				brood = append(brood, scored{koi, int(measures.Score(&looks).Points)})
			}
		}
		slices.SortStableFunc(brood, func(a, b scored) int { return cmp.Compare(b.points, a.points) })
		if generation >= settling && len(brood) > 0 {
			best = append(best, brood[0].points)
		}
		parents = append(brood, parents...)[:kept]
	}
	return best
}

// A ceiling is the mean of the peaks of some lines.
func TestWithItsAllowanceEveryVarietysCeilingReachesTheNationalFinal(t *testing.T) {
	if *ceilingLines == 0 {
		t.Skip("it needs -ceiling-lines")
	}
	ladder := show.Default()
	national := ladder.Find(show.National)
	for n, name := range variety.Judged() {
		var best []int
		for line := range *ceilingLines {
			best = append(best, peaks(t, name, rand.New(rand.NewPCG(uint64(n), uint64(line))))...)
		}
		sum := 0
		for _, points := range best {
			sum += points
		}
		looks := variety.Of(specimen(t, name))
		ceiling, allowance := float64(sum)/float64(len(best)), ladder.AllowanceAt(national, &looks)
		t.Logf("%-14s %.1f + %d, and at most %d", name, ceiling, allowance, slices.Max(best))
		if over := ceiling + float64(allowance-national.Finalists.High); over < 0 || over > 3 {
			t.Errorf("%s peaks %.1f points from the best finalist", name, over)
		}
	}
}
