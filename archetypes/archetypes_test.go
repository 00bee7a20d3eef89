package archetypes_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"nishiki/archetypes"
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/genome"
	"nishiki/procgen/item"
	"nishiki/procgen/koicode"
	"nishiki/procgen/plant"
)

func TestACardOfEveryKindIsTheThingThatItWasMadeFrom(t *testing.T) {
	life := c.LifeTuning.Of(assets.Defaults())
	koi := genome.Wild(rand.New(rand.NewPCG(1, 1)))
	w := ecs.NewWorld()
	archetypes.Garden(w, c.Founding{Seed: 1, Koi: 1})
	for _, thing := range []c.Thing{
		{Kind: c.KoiCard, Name: "Ume", Genes: koi, AgeS: 500, Pedigree: &koicode.Pedigree{}, Twin: 2},
		{Kind: c.EggCard, Brood: &c.Brood{Parents: [2]genome.Koi{koi, koi}, Eggs: 3}, AgeS: 5, Pedigree: &koicode.Pedigree{}},
		{Kind: c.PlantCard, Plant: plant.Plant{Species: plant.Maple, Seed: 4, Size: 1}},
		{Kind: c.ItemCard, Item: item.Item{Kind: item.Lantern, Seed: 4, Size: 1}},
		{Kind: "heron", Guest: c.Guest{Kind: "heron", Seed: 4, Size: 1}},
	} {
		id := archetypes.Card(w, grow.Face(thing, life), c.Card{SinceS: 90}, life)
		if got, _ := c.ThingOf(w, id); !reflect.DeepEqual(got, thing) {
			t.Errorf("%+v came back as %+v", thing, got)
		}
		decoded := c.DecodeThing(thing.Encode())
		decoded.Twin = thing.Twin
		if !reflect.DeepEqual(decoded, thing) {
			t.Errorf("%+v is traded as %+v", thing, decoded)
		}
	}
}
