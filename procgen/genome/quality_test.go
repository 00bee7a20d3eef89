package genome

import (
	"math/rand/v2"
	"testing"
)

func TestEveryQualityRespondsToSelection(t *testing.T) {
	for q := range QualityCount {
		rng := rand.New(rand.NewPCG(uint64(q), 1))
		fine, poor := Wild(rng), Wild(rng)
		if fine.SetGene(q.String(), "90") != nil || poor.SetGene(q.String(), "10") != nil {
			t.Fatalf("%s cannot be set", q)
		}
		mean := func(a, b Koi) (sum int) {
			for range 100 {
				child := Breed(a, b, 0, rng)
				sum += child.QualityLevel(q)
			}
			return sum / 100
		}
		if high, mixed, low := mean(fine, fine), mean(fine, poor), mean(poor, poor); high < mixed+60 || mixed < low+60 {
			t.Errorf("the young have a mean %s of %d, %d and %d", q, high, mixed, low)
		}
	}
}

func TestAKoiOfTheFirstReleaseShowsFixedLevelsAndPassesOnShowStock(t *testing.T) {
	old := Koi{Seed: 7, Generator: FirstGenerator}
	rng := rand.New(rand.NewPCG(1, 1))
	seen := map[int]bool{}
	for range 20 {
		child := Breed(old, Wild(rng), 0, rng)
		seen[child.QualityLevel(Bulk)] = true
		if child.Generator != Generator || child.Validate() != nil || child.Sets[0].Merits == [QualityCount]uint8{} {
			t.Fatalf("its child is %+v", child)
		}
	}
	if old.QualityLevel(Bulk) != FirstLevels[Bulk] || len(seen) < 10 {
		t.Errorf("it shows %d, and its young %v", old.QualityLevel(Bulk), seen)
	}
}

func TestAQualityRefusesWhatIsNoPercentage(t *testing.T) {
	for _, text := range []string{"", "101", "-1", "Gg", "0.5"} {
		var g Genome
		if err := g.SetGene("bulk", text); err == nil || g != (Genome{}) {
			t.Errorf("%q gave %v", text, err)
		}
	}
}
