package systems_test

import (
	"testing"

	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/procgen/plant"
	"nishiki/procgen/variety"
	"nishiki/systems"
)

// swimmingKohaku is one that began in the main pond.
func (p *pond) swimmingKohaku() c.ID {
	for _, id := range p.living(p.Shore.MainPond) {
		if variety.Of(*c.Genes.Get(p.World, id)).Variety == "Kohaku" {
			return id
		}
	}
	p.t.Fatal("the pond has no Kohaku")
	return c.Nobody
}

func TestASwimmingKoiMeetsAChallengeAndEntersAShowUnlessItWasReleased(t *testing.T) {
	skipIfShort(t)
	p := attended(t, systems.Setup{Koi: 40})
	gone := p.swimmingKohaku()
	p.run(0, c.Release{Koi: []c.ID{gone}}, c.Present{Challenge: "first_card", Card: gone}, c.EnterShow{Show: "village", Card: gone})
	if len(c.Progresses.Get(p.World, c.Garden).Feats) > 0 || c.Circuits.Get(p.World, c.Garden).At("village").Entry != nil {
		t.Fatal("a released koi was accepted")
	}
	p.run(2)
	koi := p.swimmingKohaku()
	p.run(0, c.Present{Challenge: "first_card", Card: koi}, c.EnterShow{Show: "village", Card: koi})
	if len(c.Progresses.Get(p.World, c.Garden).Feats) != 1 || c.Circuits.Get(p.World, c.Garden).At("village").Entry == nil {
		t.Error("a swimming koi was refused")
	}
	if c.Poses.Get(p.World, koi) == nil {
		t.Error("it has left the water")
	}
}

func TestGiftsForTheGardenStayOutOfAFullHand(t *testing.T) {
	skipIfShort(t)
	p := attended(t, systems.Setup{Koi: 40})
	card := p.cardFor(challenge.Default().Find("first_card"))
	for seed := range uint32(9) {
		p.Grant(c.Thing{Kind: c.PlantCard, Plant: plant.Plant{Species: plant.Fern, Seed: seed, Size: 1}}, c.Hand)
	}
	p.run(0, c.Present{Challenge: "first_card", Card: card})
	p.wantNotice("in storage")
	stored := 0
	for _, id := range p.World.Holders(c.Cards) {
		if id != card && c.Cards.Get(p.World, id).Folder == c.Storage {
			stored++
		}
	}
	if gifts := c.Progresses.Get(p.World, c.Garden).Feats[0].Gifts; stored != len(gifts) || stored == 0 {
		t.Errorf("%d of %d gifts are in storage", stored, len(gifts))
	}
}

func TestOnlyAKeptFryIsToldOfWhenItComesOfAge(t *testing.T) {
	skipIfShort(t)
	p := attended(t, systems.Setup{Koi: 16}, "life.court_time=1", "life.hatch_time=1", "life.adult_age=4")
	kept := p.raise().Fry[0].Koi
	p.run(0, c.Cull{Koi: []c.ID{kept}, Fate: c.KeepFry})
	p.takeNotices()
	p.run(4)
	var told []c.ID
	for _, notice := range p.takeNotices() {
		if notice.Topic == "nishiki.came_of_age" {
			told = append(told, notice.Koi)
		}
	}
	if len(told) != 1 || told[0] != kept {
		t.Errorf("told of %v, want only %v", told, kept)
	}
}
