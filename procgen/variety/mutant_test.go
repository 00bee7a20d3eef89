package variety_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
)

func TestOnlyAChildThatShowsANewColourIsAMutant(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	a, _ := variety.Specimen("Kohaku", rng)
	b, _ := variety.Specimen("Sanke", rng)
	parents := [2]genome.Koi{a, b}
	fantastic := 0
	for range 80 {
		if variety.IsMutant(genome.Breed(a, b, 0, rng), parents) {
			t.Fatal("a child without a mutation is a mutant")
		}
		child := genome.Breed(a, b, 1, rng)
		colors := variety.Of(child).Colors
		if slices.ContainsFunc(colors[:], func(p genome.Pigment) bool { return p >= genome.Blue && p < genome.Teal }) {
			fantastic++
			if !variety.IsMutant(child, parents) {
				t.Errorf("a child with the colours %v is no mutant", colors)
			}
		}
	}
	if fantastic == 0 {
		t.Error("no child showed a fantasy colour")
	}
}
