package variety_test

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
)

// usualMutation is the default of the tunable life.mutation.
const usualMutation = 0.03

// What a patient player manages in a generation.
const (
	firstCatch = 8
	laterCatch = 4
	pairings   = 3
)

func broodSize(rng *rand.Rand) int { return 8 + rng.IntN(13) }

// feature is something that the bot looks for in a koi.
type feature func(variety.Phenotype) bool

func whiteSkin(p variety.Phenotype) bool {
	return p.Colors[0] == genome.White || p.Sumi != variety.NoSumi && p.Colors[1] == genome.White
}
func redSteps(p variety.Phenotype) bool { return p.Patches == variety.OnBack && p.RedCover > 0 }

func bareSkin(p variety.Phenotype) bool {
	return !p.Metallic && !p.Spotted && !p.Striped && p.Net == genome.NoNet
}

// blackBands is not fooled by a black koi with patches.
func blackBands(p variety.Phenotype) bool {
	return p.Sumi == variety.Bands && (p.Patches == variety.NoPatches || p.Colors[2] != genome.NoPigment)
}

// hunch is all that the bot knows of a koi: for each feature, how likely it seems to pass it on.
type hunch []float64

// guess goes by the koi's looks and by what its parents seemed to carry.
func guess(seen variety.Phenotype, wants []feature, a, b hunch) hunch {
	h := make(hunch, len(wants))
	for i, shows := range wants {
		switch {
		case shows(seen):
			h[i] = 1
		case a == nil:
			h[i] = 0.25
		default:
			h[i] = min((a[i]+b[i])/2, 0.5)
		}
	}
	return h
}

// learn revises the hunch about a parent that does not show a feature: its brood proves or casts doubt on it.
func (h hunch) learn(brood []variety.Phenotype, wants []feature) {
	for i, shows := range wants {
		switch {
		case h[i] == 1:
		case slices.ContainsFunc(brood, shows):
			h[i] = 0.5
		default:
			h[i] /= 4
		}
	}
}

// choosePairs picks the most promising pairs, with no koi in two.
func choosePairs(hunches []hunch) (pairs [][2]int) {
	// A feature that has not turned up yet comes before combining the others.
	var unseen, all []int
	for i := range hunches[0] {
		all = append(all, i)
		if !slices.ContainsFunc(hunches, func(h hunch) bool { return h[i] == 1 }) {
			unseen = append(unseen, i)
		}
	}
	taken := map[int]bool{}
	for n := range pairings {
		sought := all
		if len(unseen) > 0 && n > 0 {
			sought = unseen
		}
		best, bestPromise := [2]int{}, -1.0
		for a := range hunches {
			for b := range a {
				promise := 1.0
				for _, i := range sought {
					promise *= hunches[a][i] * hunches[b][i]
				}
				if promise > bestPromise && !taken[a] && !taken[b] {
					best, bestPromise = [2]int{a, b}, promise
				}
			}
		}
		pairs = append(pairs, best)
		taken[best[0]] = true
		taken[best[1]] = true
	}
	return pairs
}

// generationsTo plays until the variety hatches. It returns limit+1 if that is not within limit generations.
func generationsTo(goal string, wants []feature, limit int, rng *rand.Rand) int {
	var pond []genome.Koi
	var hunches []hunch
	catch := firstCatch
	for generation := 1; generation <= limit; generation++ {
		for range catch {
			koi := genome.Wild(rng)
			pond = append(pond, koi)
			hunches = append(hunches, guess(variety.Of(koi), wants, nil, nil))
		}
		catch = laterCatch
		for _, pair := range choosePairs(hunches) {
			var brood []variety.Phenotype
			for range broodSize(rng) {
				child := genome.Breed(pond[pair[0]], pond[pair[1]], usualMutation, rng)
				pond, brood = append(pond, child), append(brood, variety.Of(child))
			}
			a, b := hunches[pair[0]], hunches[pair[1]]
			a.learn(brood, wants)
			b.learn(brood, wants)
			for _, seen := range brood {
				if seen.Variety == goal {
					return generation
				}
				hunches = append(hunches, guess(seen, wants, a, b))
			}
		}
		// Newest first, so that of equally promising koi the bot tries those it has not paired yet.
		slices.Reverse(pond)
		slices.Reverse(hunches)
	}
	return limit + 1
}

func TestBotBreedsVarietiesBySightAlone(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second")
	}
	const seeds = 100
	for _, c := range []struct {
		goal  string
		wants []feature
		limit int
	}{
		{"Kohaku", []feature{bareSkin, whiteSkin, redSteps}, 4},
		{"Showa", []feature{bareSkin, whiteSkin, redSteps, blackBands}, 10},
	} {
		var generations []int
		for seed := range uint64(seeds) {
			generations = append(generations, generationsTo(c.goal, c.wants, c.limit, seeded(seed)))
		}
		slices.Sort(generations)
		inTime, _ := slices.BinarySearch(generations, c.limit+1)
		t.Logf("%s: within %d generations for %d of %d seeds, median %d", c.goal, c.limit, inTime, seeds, generations[seeds/2])
		if inTime < seeds*9/10 {
			t.Error("want 9 of 10")
		}
	}
}

func TestChoosingTheReddestRaisesRedCoverSteadily(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second")
	}
	type judged struct {
		koi genome.Koi
		red float32
	}
	for seed := range uint64(10) {
		rng := seeded(seed)
		var parents []judged
		for range 2 * pairings {
			koi := genome.Wild(rng)
			for _, gene := range [][2]string{{"ground", "white/white"}, {"hue", "red/red"}, {"patches", "pp"}, {"sumi", "UU"}, {"spots", "bb"}} {
				if err := koi.SetGene(gene[0], gene[1]); err != nil {
					t.Fatal(err)
				}
			}
			parents = append(parents, judged{koi: koi})
		}
		var means []float32
		for range 1 + 8 { // the founders' children, then eight generations of chosen parents
			var fry []judged
			var sum float32
			for i := range pairings {
				for range 20 {
					child := genome.Breed(parents[i].koi, parents[i+pairings].koi, usualMutation, rng)
					red := variety.Of(child).RedCover
					fry, sum = append(fry, judged{child, red}), sum+red
				}
			}
			means = append(means, sum/float32(len(fry)))
			slices.SortStableFunc(fry, func(a, b judged) int { return cmp.Compare(b.red, a.red) })
			parents = fry
		}
		t.Logf("seed %d: %.2f", seed, means)
		for i := 1; i < len(means); i++ {
			// Near 0.8 the gain slows, because the last of the white is the hardest to breed out.
			if means[i] < means[i-1]-0.02 || i > 1 && means[i] <= means[i-2] && means[i] < 0.78 || means[8] < means[0]+0.25 {
				t.Fatal("want no fall beyond sampling error, a rise in any two generations up to 0.78, and one of 0.25 in all")
			}
		}
	}
}
