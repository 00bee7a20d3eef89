package appraisal

import (
	"cmp"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
)

var lines = flag.Uint64("lines", 1, "how many lines of each variety are bred")

type scored struct {
	koi     genome.Koi
	variety string
	points  int
}

// generation breeds 60 young from the pairs of some parents, and lists them with the best of one variety first.
func generation(parents []scored, name string, rng *rand.Rand) (young []scored) {
	for n := range 60 {
		pair := parents[2*n%len(parents):]
		koi := genome.Breed(pair[0].koi, pair[1].koi, 0.03, rng)
		looks, measures := Survey(koi)
		young = append(young, scored{koi, looks.Variety, int(measures.Score(&looks).Points)})
	}
	rank := func(s scored) int {
		if s.variety == name {
			return s.points + 100
		}
		return s.points
	}
	slices.SortStableFunc(young, func(a, b scored) int { return cmp.Compare(rank(b), rank(a)) })
	return young
}

func specimens(t *testing.T, name string, rng *rand.Rand) []scored {
	pair := make([]scored, 2)
	for i := range pair {
		koi, err := variety.Specimen(name, rng)
		if err != nil {
			t.Fatal(err)
		}
		pair[i].koi = koi
	}
	return pair
}

func highest(koi []scored) int {
	return slices.MaxFunc(koi, func(a, b scored) int { return a.points - b.points }).points
}

func TestEveryVarietyStartsModestAndGainsByCulling(t *testing.T) {
	names := variety.Judged()
	if testing.Short() {
		names = []string{"Kohaku", "Chagoi"}
	}
	for v, name := range names {
		var firsts, gains, peaks []int
		for seed := range *lines {
			rng := rand.New(rand.NewPCG(seed, uint64(v)))
			young := generation(specimens(t, name, rng), name, rng)
			first, peak := highest(young), 0
			if spread := young[0].points - young[20].points; spread < 3 {
				t.Errorf("%s %d: the best third of a brood lie within %d points", name, seed, spread)
			}
			for range 12 {
				young = generation(young[:4], name, rng)
				peak = max(peak, highest(young))
			}
			gain := young[0].points - first
			if first > 80 || gain < 8 || peak >= 98 || young[0].variety != name {
				t.Errorf("%s %d: the best was %d at first, gained %d, and peaked at %d", name, seed, first, gain, peak)
			}
			firsts = append(firsts, first)
			gains = append(gains, gain)
			peaks = append(peaks, peak)
		}
		t.Logf("%-14s first %d to %d, gain %d to %d, peak %d to %d", name,
			slices.Min(firsts), slices.Max(firsts), slices.Min(gains), slices.Max(gains), slices.Min(peaks), slices.Max(peaks))
	}
}
