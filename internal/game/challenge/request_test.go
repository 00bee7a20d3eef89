package challenge_test

import (
	"cmp"
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"nishiki/internal/game/challenge"
	"nishiki/procgen/genome"
)

var everyRequest = flag.Bool("every-request", false, "breed for every patron and variety at their hardest")

// hardest draws Demanding requests at the highest standing, and returns the hardest of each patron for each variety.
func hardest() (all []challenge.Request) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 8000 {
		r, _ := challenge.Default().Draw(1000, challenge.Demanding, nil, rng)
		if at := slices.IndexFunc(all, func(o challenge.Request) bool { return o.Patron == r.Patron && o.Variety == r.Variety }); at < 0 {
			all = append(all, r)
		} else if r.Bar > all[at].Bar {
			all[at] = r
		}
	}
	return all
}

func TestEveryRequestCanBeBredFromWildKoi(t *testing.T) {
	if testing.Short() {
		t.Skip("it breeds for many generations")
	}
	requests := hardest()
	t.Logf("%d pairs of a patron and a variety", len(requests))
	if !*everyRequest {
		requests = requests[:12]
	}
	for n, request := range requests {
		asked := challenge.Default().Ask(request)
		example := asked.Example()
		checkPicture(t, asked, example)
		rng := rand.New(rand.NewPCG(uint64(n), 2))
		witness := breedWitness(asked, breedToward(example, rng), rng)
		for catch := 1; catch < 4 && !asked.Fits(witness); catch++ { // a small family can lose an allele by chance
			witness = breedWitness(asked, breedToward(example, rng), rng)
		}
		if lacks := asked.Lacks(witness); len(lacks) > 0 {
			t.Errorf("%+v: %q", request, lacks)
		}
	}
}

// generation replaces koi with the young of the first few. There is no mutation, so every allele comes from the stream.
func generation(koi []genome.Koi, parents, young int, rng *rand.Rand) (next []genome.Koi) {
	for range young {
		first := rng.IntN(parents)
		second := (first + 1 + rng.IntN(parents-1)) % parents
		next = append(next, genome.Breed(koi[first], koi[second], 0, rng))
	}
	return next
}

func sortBy(koi []genome.Koi, cost func(*genome.Koi) float64) {
	costs := make(map[uint32]float64, len(koi))
	for n := range koi {
		costs[koi[n].Seed] = cost(&koi[n])
	}
	slices.SortStableFunc(koi, func(a, b genome.Koi) int { return cmp.Compare(costs[a.Seed], costs[b.Seed]) })
}

// eachWanted visits the alleles of a koi that an ideal shows, and its good alleles of quality. Each has its own place.
func eachWanted(koi, ideal *genome.Koi, visit func(place int)) {
	for _, set := range koi.Sets {
		for gene := range genome.GeneCount {
			if set.Alleles[gene] == ideal.Shown(gene) {
				visit(int(gene))
			}
		}
		for n := range int(genome.LateBlack) * genome.QualityGenes {
			if set.Merits[n/genome.QualityGenes]>>(n%genome.QualityGenes)&1 == 1 {
				visit(int(genome.GeneCount) + n)
			}
		}
	}
}

// breedToward catches wild koi, and chooses among their descendants by their genes until they are like an ideal.
func breedToward(ideal genome.Koi, rng *rand.Rand) (koi []genome.Koi) {
	for range 400 {
		koi = append(koi, genome.Wild(rng))
	}
	var levels [genome.QuantityCount]int
	for q := range genome.QuantityCount {
		levels[q] = ideal.Level(q)
	}
	for range 45 {
		// The rarer a wanted allele is, the more it counts, so that none is lost.
		var copies [int(genome.GeneCount) + int(genome.LateBlack)*genome.QualityGenes]float64
		for n := range koi {
			eachWanted(&koi[n], &ideal, func(place int) { copies[place]++ })
		}
		sortBy(koi, func(one *genome.Koi) (cost float64) {
			eachWanted(one, &ideal, func(place int) {
				worth := float64(2*len(koi)) / copies[place]
				if place < int(genome.GeneCount) {
					worth *= 3
				}
				cost -= worth
			})
			for q, level := range levels {
				gap := one.Level(genome.Quantity(q)) - level
				cost += float64(max(gap, -gap)) / 40
			}
			return cost
		})
		koi = generation(koi, 16, 100, rng)
	}
	return koi
}

// breedWitness goes on choosing by what the challenge sees, and returns the nearest koi.
func breedWitness(asked *challenge.Challenge, koi []genome.Koi, rng *rand.Rand) challenge.Koi {
	see := func(genes *genome.Koi) challenge.Koi {
		seen := challenge.Adult(*genes)
		seen.Pedigree = grandchild()
		return seen
	}
	for range 30 {
		sortBy(koi, func(one *genome.Koi) float64 { return float64(asked.Miss(see(one))) })
		if asked.Fits(see(&koi[0])) {
			break
		}
		koi = append(generation(koi, 6, 60, rng), koi[0])
	}
	return see(&koi[0])
}

func TestRequestsVaryRiseWithStandingAndAreWorded(t *testing.T) {
	book, rng := challenge.Default(), rand.New(rand.NewPCG(1, 1))
	from, _ := book.RequestsFrom()
	if _, early := book.Draw(from-1, challenge.Modest, nil, rng); early || from > len(book.All())/4 {
		t.Errorf("requests begin at a standing of %d, or before", from)
	}
	lastBar := 0
	for _, standing := range []int{from, 30, 70} {
		var drawn []challenge.Request
		bar, kinds := 0, map[string]bool{}
		for range 60 {
			recent := drawn[max(len(drawn)-3, 0):]
			r, _ := book.Draw(standing, challenge.Fair, recent, rng)
			if slices.ContainsFunc(recent, func(o challenge.Request) bool { return o.Patron == r.Patron }) {
				t.Errorf("%s has come again at once", r.Patron)
			}
			asked := book.Ask(r)
			said := asked.Says.Story.String()
			for _, need := range asked.Needs {
				said += need.Words()
			}
			if strings.ContainsAny(said, "{_") || !strings.Contains(asked.Says.Story.String(), r.Variety) || len(asked.Gives.Koi) != 1 {
				t.Errorf("%+v says %q, and gives %+v", r, said, asked.Gives)
			}
			drawn, bar = append(drawn, r), bar+r.Bar
			kinds[r.Patron+r.Variety] = true
		}
		if bar <= lastBar || len(kinds) < 25 {
			t.Errorf("at a standing of %d, 60 requests are of %d kinds, with a mean bar of %d", standing, len(kinds), bar/60)
		}
		lastBar = bar
	}
}
