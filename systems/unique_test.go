package systems_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"nishiki/archetypes"
	c "nishiki/components"
	"nishiki/internal/exchange"
	"nishiki/internal/game/grow"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
)

// post is a thing as another garden receives it.
func (p *pond) post(thing c.Thing) c.Receive {
	p.t.Helper()
	arrived, err := exchange.Parse(exchange.Code(thing))
	if err != nil {
		p.t.Fatal(err)
	}
	return c.Receive{Faces: []*c.Face{grow.Face(arrived, c.LifeTuning.Of(p.Tuning))}}
}

// things maps the fingerprint of everything, released koi too, to its entity. It fails if two share one.
func (p *pond) things() map[c.Fingerprint]c.ID {
	p.t.Helper()
	things := map[c.Fingerprint]c.ID{}
	for _, id := range slices.Concat(p.all(), p.all(c.Has(c.Cards))) {
		thing, known := c.ThingOf(p.World, id)
		if !known {
			continue
		}
		places := 0
		for _, there := range []bool{c.Poses.Get(p.World, id) != nil, c.Placements.Get(p.World, id) != nil, c.Cards.Get(p.World, id) != nil} {
			if there {
				places++
			}
		}
		if places > 1 || places == 0 && c.Passers.Get(p.World, id) == nil {
			p.t.Fatalf("entity %d is in %d places", id, places)
		}
		if other, taken := things[thing.Fingerprint()]; taken {
			p.t.Fatalf("%d and %d are both %v, a %s", other, id, thing.Fingerprint(), thing.Kind)
		}
		things[thing.Fingerprint()] = id
	}
	return things
}

func someEggs(seed uint64, count int) c.Thing {
	rng := rand.New(rand.NewPCG(seed, 9))
	brood := &c.Brood{Parents: [2]genome.Koi{genome.Wild(rng), genome.Wild(rng)}, Eggs: count, Seed: seed}
	pedigree := koicode.PedigreeOf(koicode.Parent{Name: "A", Variety: "Kohaku"}, koicode.Parent{Name: "B", Variety: "Sanke"})
	return c.Thing{Kind: c.EggCard, Brood: brood, Pedigree: &pedigree}
}

func TestEggsThatHatchAgainGiveSiblingsAndNoDoubles(t *testing.T) {
	p := settled(t, "life.hatch_time=1", "life.court_time=600")
	eggs := someEggs(1, 4)
	first := c.Thing{Kind: c.KoiCard, Name: "Gift", Genes: eggs.Brood.Fry()[0], Pedigree: eggs.Pedigree}
	p.run(0, p.post(first))
	for range 3 {
		before := len(p.residents())
		p.run(0, p.post(eggs))
		p.run(2, c.Place{Cards: p.all(c.Has(c.Cards), c.Has(c.Clutches)), At: p.Shore.BreedingPond})
		if got := len(p.residents()) - before; got != 4 {
			t.Errorf("%d fry hatched", got)
		}
	}
	p.things()
	if twins := p.World.Holders(c.Twins); len(twins) > 0 {
		t.Errorf("%d fry are copies", len(twins))
	}
}

func TestTheStreamBringsNoKoiThatThePlayerHas(t *testing.T) {
	friend, p := settled(t), settled(t)
	friend.run(0)
	wild := friend.thing(friend.all(c.Has(c.Passers))[0])
	p.run(1, p.post(wild))
	id := p.things()[wild.Fingerprint()]
	if c.Cards.Get(p.World, id) == nil || len(p.all(c.Has(c.Passers))) != 1 || len(p.World.Holders(c.Twins)) > 0 {
		t.Error("the card is not the only one of its koi")
	}
}

func TestACopyThatAModMakesIsATwinAndTradesAsOne(t *testing.T) {
	p, friend := settled(t), start(t, 2, 4, nil)
	friend.Settle()
	plant := p.all(c.Has(c.Plants))[0]
	was := p.thing(plant)
	copied := archetypes.Plant(p.World, was.Plant, *c.Placements.Get(p.World, plant))
	p.run(0)
	if p.things()[was.Fingerprint()] != plant {
		t.Error("the first lost its id")
	}
	friend.run(0, p.post(p.thing(plant)), p.post(p.thing(copied)), p.post(p.thing(copied)))
	if got := len(friend.all(c.Has(c.Cards))); got != 2 {
		t.Errorf("%d cards arrived", got)
	}
}

func TestUnderRandomCommandsAndTradesEachThingExistsExactlyOnce(t *testing.T) {
	skipIfShort(t)
	for seed := range uint64(3) {
		// Gardens of one seed have the same plants and meet the same wild koi, which makes doubles likeliest.
		settings := []string{"life.court_time=1", "life.hatch_time=1", "life.wild_every=2", "life.pond_capacity=10"}
		gardens := [2]*pond{start(t, seed, 40, nil, settings...), start(t, seed+seed/2, 40, nil, settings...)}
		gardens[0].Settle()
		gardens[1].Settle()
		rng := rand.New(rand.NewPCG(seed, 3))
		shared := []c.Thing{someEggs(seed, 3)}
		hatched := 0
		replaceable := map[*pond][]c.ID{} // what the catalogue gave or the player removed, which undo and redo may take
		for range 500 {
			p := gardens[rng.IntN(2)]
			commands := []c.Command{whim(rng)}
			switch pick := func(ids []c.ID) []c.ID { return ids[rng.IntN(len(ids)+1):] }; rng.IntN(8) {
			case 0:
				living := slices.Concat(p.all(c.Has(c.Clutches)), pick(p.all(c.Has(c.Genes))), p.all(c.Has(c.Plants)))
				shared = append(shared, p.thing(living[0]))
			case 1:
				commands = []c.Command{p.post(shared[0]), p.post(shared[rng.IntN(len(shared))])}
			case 2:
				eggs := slices.Clone(p.all(c.Has(c.Cards), c.Has(c.Clutches)))
				commands = []c.Command{c.Pause{}, c.Place{Cards: eggs, At: p.Shore.MainPond}}
			}
			before := p.things()
			mayGo := slices.Concat(p.all(c.Has(c.Passers)), p.World.Holders(c.Clutches))
			restyled := false
			switch command := commands[0].(type) {
			case c.Remove:
				replaceable[p] = append(replaceable[p], command.Things...)
				mayGo = append(mayGo, command.Things...)
			case c.Undo, c.Restore, c.Redo:
				mayGo = append(mayGo, replaceable[p]...)
				restyled = true
			case c.Resize, c.Recolor, c.Roll: // which give a plant or an item another fingerprint
				restyled = true
			}
			p.run(0.15, commands...)
			after := p.things()
			for fingerprint, id := range before {
				stone := c.Items.Get(p.World, id)
				refitted := stone != nil && stone.Kind.Drawn() // to new ground
				stays := refitted || restyled && (c.Plants.Get(p.World, id) != nil || stone != nil)
				if _, there := after[fingerprint]; !there && !stays && !slices.Contains(mayGo, id) {
					t.Fatalf("%#v lost entity %d", commands, id)
				}
			}
			existed := slices.Collect(maps.Values(before))
			for _, id := range slices.Concat(p.all(c.Has(c.Plants)), p.all(c.Has(c.Items))) {
				if !slices.Contains(existed, id) {
					replaceable[p] = append(replaceable[p], id)
				}
			}
			if _, there := after[shared[0].Fingerprint()]; !there && before[shared[0].Fingerprint()] != c.Nobody {
				hatched++
			}
		}
		if hatched < 4 || len(gardens[0].all(c.Has(c.Cards))) < 20 {
			t.Errorf("the same eggs hatched only %d times, or hardly any cards were made", hatched)
		}
	}
}
