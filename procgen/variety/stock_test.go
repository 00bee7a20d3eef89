package variety_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
)

// likeness scores how near a koi's named genes are to a model's. A first copy of an allele counts most.
func likeness(koi, model genome.Koi) (score int) {
	for gene := range genome.GeneCount {
		want, copies := model.Shown(gene), 0
		for _, set := range koi.Sets {
			if set.Alleles[gene] == want {
				copies++
			}
		}
		score += [...]int{0, 5, 6}[copies]
	}
	return score
}

// breedFromWild reads genes as the inspector shows them, and breeds toward the model without mutation.
func breedFromWild(model genome.Koi, rng *rand.Rand) bool {
	goal := variety.Of(model).Name()
	var pond []genome.Koi
	for range 60 {
		for range 40 {
			pond = append(pond, genome.Wild(rng))
		}
		slices.SortStableFunc(pond, func(a, b genome.Koi) int { return cmp.Compare(likeness(b, model), likeness(a, model)) })
		if variety.Of(pond[0]).Name() == goal {
			return true
		}
		var fry []genome.Koi
		for i := range 4 {
			mate := slices.MaxFunc(pond[4:], func(a, b genome.Koi) int {
				return cmp.Compare(bestChild(pond[i], a, model), bestChild(pond[i], b, model))
			})
			for range broodSize(rng) {
				fry = append(fry, genome.Breed(pond[i], mate, 0, rng))
			}
		}
		pond = append(fry, pond[:8]...)
	}
	return false
}

// bestChild is the likeness of the luckiest child that a pair could have.
func bestChild(a, b, model genome.Koi) int {
	var child genome.Koi
	for gene := range genome.GeneCount {
		for i, parent := range [...]*genome.Koi{&a, &b} {
			child.Sets[i].Alleles[gene] = parent.Sets[0].Alleles[gene]
			if want := model.Shown(gene); parent.Sets[1].Alleles[gene] == want {
				child.Sets[i].Alleles[gene] = want
			}
		}
	}
	return likeness(child, model)
}

func TestEveryVarietyAndFormCanBeBredFromWildStock(t *testing.T) {
	rng := seeded(1)
	for _, name := range append(variety.Names(), "Tancho Sanke", "Tancho Showa", "Tancho Kujaku") {
		for _, form := range []string{"", "Doitsu ", "Ginrin ", "Butterfly ", "Doitsu Ginrin Butterfly "} {
			if !breedFromWild(specimen(t, form+name, rng), rng) {
				t.Errorf("no %s%s was bred", form, name)
			}
		}
	}
}

func TestRarityFollowsTheWildOdds(t *testing.T) {
	for name, want := range map[string]variety.Rarity{
		"Chagoi": variety.Common, "Kohaku": variety.Uncommon, "Showa": variety.Rare, "Asagi": variety.Precious,
		"Ginrin Butterfly Shusui": variety.Legendary,
	} {
		if got := variety.Of(specimen(t, name, seeded(1))).Rarity; got != want {
			t.Errorf("%s is %s, want %s", name, got, want)
		}
	}
	var counts [variety.RarityCount]int
	rng := seeded(1)
	for range 4000 {
		counts[variety.Of(genome.Breed(genome.Wild(rng), genome.Wild(rng), usualMutation, rng)).Rarity]++
	}
	t.Logf("children of wild pairs, from common to legendary: %v", counts)
	if !slices.IsSortedFunc(counts[:], func(a, b int) int { return b - a }) {
		t.Error("a higher tier is more frequent than a lower one")
	}
}

func TestHiddenGenesDoNotChangeTheJudgement(t *testing.T) {
	for _, c := range []struct{ name, gene, alleles string }{
		{"Kohaku", "sumi", "Uu"}, {"Kohaku", "ground", "white/red"}, {"Chagoi", "hue", "blue/blue"},
		{"Chagoi", "net", "kk"}, {"Karasu", "spots", "BB"}, {"Karasu", "sumi", "uu"}, {"Benigoi", "patches", "pp"},
	} {
		koi := specimen(t, c.name, seeded(1))
		before := variety.Of(koi)
		if err := koi.SetGene(c.gene, c.alleles); err != nil {
			t.Fatal(err)
		}
		if after := variety.Of(koi); after != before {
			t.Errorf("%s=%s cannot be seen on a %s, but changes %+v to %+v", c.gene, c.alleles, c.name, before, after)
		}
	}
}

func TestOneLookHasOneNameWhateverItsGenes(t *testing.T) {
	koi := specimen(t, "Kohaku", seeded(1))
	for level, want := range map[int]string{0: "Plain White", 140: "Kohaku", genome.MaxLevel: "Benigoi"} {
		koi.SetLevel(genome.PatchCover, level)
		if got := variety.Of(koi).Variety; got != want {
			t.Errorf("Kohaku genes with patch cover at %d give a %s, want %s", level, got, want)
		}
	}
}

func TestForecastGivesTheOddsOfTheRealBrood(t *testing.T) {
	rng := seeded(1)
	a := specimen(t, "Chagoi", rng, "scales=Ss")
	b := specimen(t, "Chagoi", rng, "scales=Ss")
	outcomes := variety.Forecast(a, b, 0, 1000, 7)
	if len(outcomes) != 2 || outcomes[0].Name != "Chagoi" || outcomes[1].Name != "Doitsu Chagoi" {
		t.Fatalf("got %+v", outcomes)
	}
	for i, share := range []float64{0.75, 0.25} {
		if o := outcomes[i]; math.Abs(float64(o.Share)-share) > 0.04 || variety.Of(o.Example).Name() != o.Name {
			t.Errorf("%s has a share of %.2f, want %.2f, and its example is a %s", o.Name, o.Share, share, variety.Of(o.Example).Name())
		}
	}
	if !slices.Equal(outcomes, variety.Forecast(a, b, 0, 1000, 7)) {
		t.Error("the same seed gives another forecast")
	}
}
