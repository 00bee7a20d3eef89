package shot

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/procgen/genome"
	"nishiki/procgen/item"
	"nishiki/procgen/koicode"
	"nishiki/procgen/plant"
	"nishiki/procgen/variety"
	"nishiki/render/ui"
)

// cardScenes are the scenes of what cards look like.
var cardScenes = []scene{{"cards", spread}}

// bred is a koi of a variety, of some age.
func bred(name, kind string, ageS uint32, rng *rand.Rand) (c.Thing, error) {
	genes, err := variety.Specimen(kind, rng)
	return c.Thing{Kind: c.KoiCard, Name: name, Genes: genes, AgeS: ageS, Pedigree: &koicode.Pedigree{}}, err
}

func pedigreeOf(a, b *c.Thing) *koicode.Pedigree {
	parent := func(t *c.Thing) koicode.Parent {
		return koicode.Parent{Name: t.Name, Variety: variety.Of(t.Genes).Name(), Pedigree: *t.Pedigree}
	}
	return new(koicode.PedigreeOf(parent(a), parent(b)))
}

// spread shows each rarity of koi over the other kinds of card.
func spread(s *studio) error {
	var things []c.Thing
	rng, life := s.chance(), c.LifeTuning.Of(s.Tuning)
	for _, koi := range [...]struct {
		name, kind string
		ageS       uint32
	}{
		{"Kuri", "Chagoi", 70}, {"Hanako", "Kohaku", 600}, {"Yamabuki", "Showa", 900},
		{"月の光", "Ginrin Sanke", 2000}, {"The Empress of the Lower Pond", "Doitsu Ginrin Butterfly Kujaku", 4000},
	} {
		thing, err := bred(koi.name, koi.kind, koi.ageS, rng)
		if err != nil {
			return err
		}
		things = append(things, thing)
	}
	a, b := &things[1], &things[2]
	things = append(things,
		c.Thing{Kind: c.EggCard, Pedigree: pedigreeOf(a, b), Brood: &c.Brood{Parents: [2]genome.Koi{a.Genes, b.Genes}, Eggs: 14}},
		c.Thing{Kind: c.PlantCard, Plant: plant.Plant{Species: plant.Iris, Seed: rng.Uint32(), Size: 1}},
		c.Thing{Kind: c.PlantCard, Plant: plant.Plant{Species: plant.Maple, Seed: rng.Uint32(), Size: 1.1}},
		c.Thing{Kind: c.ItemCard, Item: item.Item{Kind: item.Lantern, Seed: rng.Uint32(), Size: 1}},
		things[0])
	cards := make([]ui.Laid, len(things))
	for n, thing := range things {
		cards[n].Face = c.NewFace(thing, life)
	}
	cards[1].Favourite, cards[3].Tilt, cards[7].Bend, cards[9].Tilt = true, mgl32.Vec2{-0.4, -0.15}, mgl32.Vec2{0.6, 0}, mgl32.Vec2{2.6, 0.1}
	s.portray(func() { s.ui.DrawSpread(s.screen, cards) })
	return nil
}
