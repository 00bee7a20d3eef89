package systems_test

import (
	"slices"
	"testing"

	"nishiki/archetypes"
	c "nishiki/components"
	"nishiki/procgen/plant"
)

func (p *pond) plantOf(id c.ID) plant.Plant { return *c.Plants.Get(p.World, id) }

func (p *pond) plantCards() []c.ID { return slices.Clone(p.all(c.Has(c.Cards), c.Has(c.Plants))) }

// wildIris is one that grows near the main pond.
func (p *pond) wildIris() (c.ID, c.Placement) {
	var best c.ID
	far := func(id c.ID) float32 { return c.Placements.Get(p.World, id).At.Sub(p.Shore.MainPond).Len() }
	for _, id := range p.all(c.Has(c.Plants), c.Has(c.Placements)) {
		if p.plantOf(id).Species == plant.Iris && (best == c.Nobody || far(id) < far(best)) {
			best = id
		}
	}
	return best, *c.Placements.Get(p.World, best)
}

func TestSeedsOfACrossGrowOnlyInTheGardenAndCompleteAChallenge(t *testing.T) {
	p := settled(t, "nursery.stage_time=1", "nursery.first_flower_time=2")
	parent, place := p.wildIris()
	white := p.Grant(c.Thing{Kind: c.PlantCard, Plant: plant.Showing(plant.Iris, 1, "white")}, c.Storage)
	before := len(p.plantCards())
	p.run(0, c.Cross{First: parent, Second: white})
	seeds := p.plantCards()[before:]
	if len(seeds) != 6 || p.plantOf(seeds[0]).Generation != 2 {
		t.Fatalf("the cross gave %d seeds", len(seeds))
	}
	id, _ := c.FingerprintOf(p.World, seeds[0])
	p.run(0.5, c.Place{Cards: seeds[:1], At: place.At}, c.Cross{First: seeds[0], Second: white})
	p.wantNotice("must be grown first")
	for stage := plant.Seed; stage <= plant.FirstFlower; stage++ {
		if got := p.plantOf(seeds[0]).Stage; got != stage {
			t.Fatalf("it is at %v, and should be at %v", got, stage)
		}
		p.run(1)
	}
	p.wantNotice("Iris has grown")
	p.run(1)
	grownID, _ := c.FingerprintOf(p.World, seeds[0])
	if p.plantOf(seeds[0]).Stage != plant.Grown || p.plantOf(seeds[1]).Stage != plant.Seed || grownID != id {
		t.Errorf("the sown one is %+v, and the kept one %+v", p.plantOf(seeds[0]), p.plantOf(seeds[1]))
	}

	const asked = "nishiki.first_seedling"
	c.Progresses.Edit(p.World, c.Garden).Feats = []c.Feat{{Challenge: "first_card"}}
	p.run(0, c.Present{Challenge: asked, Card: seeds[1]})
	p.wantNotice("not grown yet")
	p.run(0, c.Stow{Things: seeds[:1], To: c.Hand}, c.Present{Challenge: asked, Card: seeds[0]})
	if c.Progresses.Get(p.World, c.Garden).Feat(asked) == nil {
		t.Error("the book refused a grown seedling")
	}
}

func TestACuttingOfAFavouriteGrowsIntoItWhileTheClockJumps(t *testing.T) {
	p := settled(t)
	_, place := p.wildIris()
	prized := plant.Showing(plant.Iris, 5, "black", "ruffled")
	parent := archetypes.Plant(p.World, prized, place)
	p.run(0, c.Favour{Cards: []c.ID{parent}, On: true}, c.TakeCutting{Plant: parent})
	cutting := slices.Max(p.plantCards())
	p.run(0, c.Place{Cards: []c.ID{cutting}, At: place.At})
	p.Clock.Seconds += 86400
	p.run(0)
	prized.Stage = plant.FirstFlower
	ownID, _ := c.FingerprintOf(p.World, cutting)
	parentID, _ := c.FingerprintOf(p.World, parent)
	if p.plantOf(cutting) != prized || ownID == parentID || !c.IsFavourite(p.World, parent) {
		t.Errorf("the cutting is %+v with the id %v", p.plantOf(cutting), ownID)
	}
}

func TestOnlyOneSpeciesWithGenesCrosses(t *testing.T) {
	p := settled(t)
	deal := func(species plant.Species) c.ID {
		return p.Grant(c.FromCatalogue(c.PlantCard, uint8(species), 1), c.Hand)
	}
	iris, lotus, fern := deal(plant.Iris), deal(plant.Lotus), deal(plant.Fern)
	before := len(p.plantCards())
	p.run(0, c.Cross{First: iris, Second: lotus}, c.Cross{First: iris, Second: p.residents()[0]}, c.TakeCutting{Plant: c.Nobody})
	p.wantNotice("one species")
	p.run(0, c.Cross{First: fern, Second: fern}, c.TakeCutting{Plant: fern})
	p.wantNotice("can be bred")
	if len(p.plantCards()) != before {
		t.Error("a refused cross gave cards")
	}
}
