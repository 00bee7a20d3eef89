package moddata

import (
	"fmt"
	"testing"

	"nishiki/procgen/koicode"
	"nishiki/procgen/koilook"
)

func TestTheOddsOfALookAreThoseOfTheFryThatAreBred(t *testing.T) {
	before := genes
	t.Cleanup(func() {
		genes = before
		lookTable.Store(nil)
	})
	var carrier genotypes
	for _, name := range [...]string{"test_zeta", "test_alpha"} { // looks combine by name, whichever came first
		g := &Gene{name: name, alleles: []Allele{{"plain", 1}, {name, 0}}}
		genes = append(genes, g)
		if err := g.SetLook(name, &koilook.Look{Glow: 0.25}); err != nil {
			t.Fatal(err)
		}
		carrier = carrier.with(g.resolve(genotypeOfPlaces(name, []uint8{0, 1})))
	}
	parents, seeds := [2]koicode.Extras{packGenotypes(carrier), packGenotypes(carrier)}, [2]uint32{1, 2}
	const fry = 1600
	bred := map[koilook.Effect]float32{}
	for seed := range uint32(fry) {
		bred[Looks().OnCard(InheritedExtras(parents, seeds, seed), seed)] += 1.0 / fry
	}
	listed := ""
	for _, odds := range Looks().Odds(parents, seeds) {
		listed += fmt.Sprint(odds.Look.Alleles(), 16*odds.Share)
		if miss := bred[odds.Look] - odds.Share; miss > 0.04 || miss < -0.04 {
			t.Errorf("%v was foreseen for %g, and came in %g", odds.Look.Alleles(), odds.Share, bred[odds.Look])
		}
	}
	if listed != "[] 9[test_zeta] 3[test_alpha] 3[test_alpha test_zeta] 1" {
		t.Errorf("the odds in 16 are %s", listed)
	}
}
