package shot

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/game/gametext"
	"nishiki/internal/game/grow"
	"nishiki/internal/lib/names"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/genome"
	"nishiki/procgen/item"
	"nishiki/procgen/koicode"
	"nishiki/procgen/plant"
	"nishiki/procgen/variety"
	"nishiki/render/ui"
)

// cardScenes are the scenes of what cards look like.
var cardScenes = []scene{
	{"cards", spread},
	{"cultivars", cultivars},
	{"inspect", studying(1)},
	{"family", studying(1, "Family")},
	{"compare", studying(3)},
	{"genes", studying(1, "Genes")},
	{"postcard", postcard},
	{"pairing", studying(2, "Up close", "Brood")},
}

// studying makes a scene in which the player studies some koi of one brood, and presses buttons.
func studying(count int, buttons ...string) func(*studio) error {
	return screen(0, func(p *player, _ []sighting) error {
		brood, parent, err := p.siblings(count)
		if err != nil {
			return err
		}
		brood[0] = grow.Face(withRibbons(brood[0].Thing), c.LifeTuning.Of(p.Tuning))
		p.game.Send(c.Receive{Faces: append(brood, parent), To: c.Storage})
		p.tickQuietly()
		cards := p.game.World.Query(c.Has(c.Cards)).Refresh()
		if count == 1 {
			p.ui.Browse(cards, 0)
		} else {
			p.ui.Study(cards[:count]...)
		}
		p.rest()
		err = p.push(buttons...)
		p.rest()
		remarks := appraisal.Of(brood[0].Genes).Remarks
		pixel, found := p.find(remarks[len(remarks)-1].Text)
		if !found {
			pixel = mgl32.Vec2{0.25 * float32(p.Width), 0.3 * float32(p.Height)}
		}
		p.point(pixel)
		return err
	})
}

func withRibbons(koi c.Thing) c.Thing {
	koi.Ribbons = koi.Ribbons.With(c.Ribbon{Show: "village", Award: c.BestInShow}).With(c.Ribbon{Show: "village", Award: c.FirstPlace})
	koi.Ribbons = koi.Ribbons.With(c.Ribbon{Show: "village", Award: c.SecondPlace})
	return koi
}

// siblings breeds two generations, and returns the rarest of the last brood that differ in name, and a parent.
func (s *studio) siblings(count int) (brood []*c.Face, parent *c.Face, err error) {
	const broodSize, ageS = 20, 1500
	rng := s.newRNG()
	life := c.LifeTuning.Of(s.Tuning)
	child := func(a, b *c.Thing) c.Thing {
		genes := genome.Breed(a.Genes, b.Genes, life.Mutation, rng)
		return c.Thing{Kind: c.KoiCard, Name: names.Pick(rng), Genes: genes, AgeS: ageS, Pedigree: pedigreeOf(a, b)}
	}
	var elders [4]c.Thing
	for n, kind := range [...]string{"Ginrin Kohaku", "Showa", "Sanke", "Butterfly Kohaku"} {
		elders[n], err = bred(names.Pick(rng), cmp.Or(s.Variety, kind), ageS, rng)
		if err != nil {
			return nil, nil, fmt.Errorf("--variety: %w", err)
		}
	}
	first := child(&elders[0], &elders[1])
	second := child(&elders[2], &elders[3])
	brood = make([]*c.Face, broodSize)
	for n := range brood {
		brood[n] = grow.Face(child(&first, &second), life)
	}
	slices.SortStableFunc(brood, func(a, b *c.Face) int {
		return cmp.Or(cmp.Compare(b.Rarity, a.Rarity), cmp.Compare(gametext.Title(a), gametext.Title(b)))
	})
	unlike := slices.CompactFunc(slices.Clone(brood), func(a, b *c.Face) bool { return gametext.Title(a) == gametext.Title(b) })
	if len(unlike) >= count {
		brood = unlike
	}
	return brood[:count], grow.Face(first, life), nil
}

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
	rng := s.newRNG()
	life := c.LifeTuning.Of(s.Tuning)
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
	things[2] = withRibbons(things[2])
	a, b := &things[1], &things[2]
	things = append(things,
		c.Thing{Kind: c.EggCard, Pedigree: pedigreeOf(a, b), Brood: &c.Brood{Parents: [2]genome.Koi{a.Genes, b.Genes}, Eggs: 14}},
		c.Thing{Kind: c.PlantCard, Plant: plant.Plant{Species: plant.Iris, Seed: rng.Uint32(), Size: 1}},
		c.Thing{Kind: c.PlantCard, Plant: plant.Plant{Species: plant.Maple, Seed: rng.Uint32(), Size: 1.1}},
		c.Thing{Kind: c.ItemCard, Item: item.Item{Kind: item.Lantern, Seed: rng.Uint32(), Size: 1}},
		things[0])
	cards := make([]ui.Laid, len(things))
	for n, thing := range things {
		cards[n].Face = grow.Face(thing, life)
	}
	cards[1].Favourite = true
	cards[3].Tilt = mgl32.Vec2{-0.4, -0.15}
	cards[7].Bend = mgl32.Vec2{0.6, 0}
	cards[9].Tilt = mgl32.Vec2{2.6, 0.1}
	s.drawPortraits(func() { s.ui.DrawSpread(s.screen, cards) })
	return nil
}
