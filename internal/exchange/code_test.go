package exchange

import (
	"math/rand/v2"
	"reflect"
	"testing"

	c "nishiki/components"
	"nishiki/internal/lib/names"
	"nishiki/procgen/genome"
	"nishiki/procgen/item"
	"nishiki/procgen/koicode"
	"nishiki/procgen/plant"
)

// oneOfEach is a koi, eggs, a plant and an item.
func oneOfEach(seed uint64) []c.Thing {
	rng := rand.New(rand.NewPCG(seed, 1))
	parent := func() koicode.Parent { return koicode.Parent{Name: names.Pick(rng), Variety: "Ginrin Kohaku"} }
	mother, father := parent(), parent()
	mother.Pedigree, father.Pedigree = koicode.PedigreeOf(parent(), parent()), koicode.PedigreeOf(parent(), parent())
	pedigree := koicode.PedigreeOf(mother, father)
	brood := c.Brood{Parents: [2]genome.Koi{genome.Wild(rng), genome.Wild(rng)}, Eggs: 14, Seed: rng.Uint64(), Mutation: 0.03}
	species, kinds := plant.AllSpecies(), item.AllKinds()
	return []c.Thing{
		{Kind: c.KoiCard, Name: "錦 " + names.Pick(rng), Genes: genome.Wild(rng), AgeS: rng.Uint32(), Pedigree: &pedigree},
		{Kind: c.EggCard, AgeS: 7, Pedigree: &pedigree, Brood: &brood},
		{Kind: c.PlantCard, Plant: plant.Plant{Species: species[int(seed)%len(species)], Seed: rng.Uint32(), Size: 0.5 + rng.Float32()}},
		{Kind: c.ItemCard, Item: item.Item{Kind: kinds[int(seed)%len(kinds)], Seed: rng.Uint32(), Size: 0.5 + rng.Float32()}},
	}
}

func TestEveryKindComesBackWhole(t *testing.T) {
	extras, err := koicode.NewExtras(map[string][]byte{"glow": {1, 2, 3}, "ribbon": nil})
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(50) {
		for _, thing := range oneOfEach(seed) {
			if code := Code(thing); len(code) > koicode.MaxLength {
				t.Errorf("%s has %d characters", code, len(code))
			}
			for _, thing.Extras = range []koicode.Extras{"", extras} {
				if got, err := Parse(Code(thing)); err != nil || !reflect.DeepEqual(got, thing) {
					t.Fatalf("%+v came back as %+v, %v", thing, got, err)
				}
			}
		}
	}
}

func TestColoursSpansAndGenesTravelAndSetCardsApart(t *testing.T) {
	bridge := item.Item{Kind: item.Bridge, Seed: 1, Size: 1}
	painted, long, steep := bridge, bridge, bridge
	painted.Color, long.SpanM, steep.RiseM = 1, 6.5, -0.25
	things := []c.Thing{
		{Kind: c.PlantCard, Plant: plant.Plant{Species: plant.Iris, Seed: 1, Size: 1}},
		{Kind: c.PlantCard, Plant: plant.Plant{Species: plant.Iris, Seed: 1, Size: 1, Color: 2}},
		{Kind: c.PlantCard, Plant: plant.Showing(plant.Iris, 1, "blue")},
		{Kind: c.PlantCard, Plant: plant.Showing(plant.Iris, 1, "blue", "double").Cut()},
	}
	for _, i := range []item.Item{bridge, painted, long, steep} {
		things = append(things, c.Thing{Kind: c.ItemCard, Item: i})
	}
	seen := map[c.Fingerprint]bool{}
	for _, thing := range things {
		if got, err := Parse(Code(thing)); err != nil || got != thing || seen[thing.Fingerprint()] {
			t.Errorf("%+v %+v came back changed, or with another's id: %v", thing.Plant, thing.Item, err)
		}
		seen[thing.Fingerprint()] = true
	}
	long.SpanM = 2 * item.MostSpanM
	if _, err := Parse(koicode.Card{Item: &long}.Code()); err == nil {
		t.Error("a span out of range was read")
	}
}
