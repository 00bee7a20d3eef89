package systems_test

import (
	"slices"
	"testing"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/catalogue"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/grow"
	"nishiki/internal/game/show"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
	"nishiki/systems"
)

var lotus, fountain = catalogue.Plant(plant.Lotus), catalogue.Item(item.Fountain)

func smallGarden(t *testing.T) *pond {
	p := start(t, 1, 4, nil)
	for p.run(0); c.Foundings.Get(p.World, c.Garden) != nil; {
		p.run(0)
	}
	return p
}

func (p *pond) lockedSpecies() (locked []c.Species, all int) {
	for _, group := range c.CatalogueGroups(c.BookOf(p.World)) {
		for _, species := range group.Species {
			all++
			if !c.SpeciesUnlocked(p.World, species) {
				locked = append(locked, species)
			}
		}
	}
	return locked, all
}

func TestANewGardenHasSomeOfEveryGroupAndCanEarnTheRest(t *testing.T) {
	p := smallGarden(t)
	locked, all := p.lockedSpecies()
	if open := all - len(locked); 100*open < 40*all || len(locked) == 0 {
		t.Errorf("%d of %d species are open at the start", open, all)
	}
	for _, group := range c.CatalogueGroups(challenge.Default()) {
		if !slices.ContainsFunc(group.Species, func(s c.Species) bool { return !slices.Contains(locked, s) }) {
			t.Errorf("all of %s are locked", group.Name)
		}
		for _, species := range group.Species {
			if c.LockOf(p.World, species) != challenge.Default().Catalogue.LockOf(species) {
				t.Errorf("the lock of %v names no challenge or show", species)
			}
		}
	}

	first := challenge.Default().All()[0]
	p.run(0, c.Present{Challenge: first.Name, Card: p.cardFor(first)})
	p.wantNotice("New in your catalogue")
	p.completeChallenges(len(challenge.Default().All()))
	for _, name := range show.OwnShows {
		circuit := c.Circuits.Edit(p.World, c.Garden)
		circuit.Standings = append(circuit.Standings, c.Standing{Show: name, Best: c.BestInShow})
	}
	p.Emit(c.ShowDone{})
	p.run(0)
	if locked, _ := p.lockedSpecies(); locked != nil {
		t.Errorf("nothing unlocks %v", locked)
	}
	c.Progresses.Edit(p.World, c.Garden).Feats = nil
	p.run(0, c.ReloadChallenges{Book: &challenge.Book{Chapters: challenge.Default().Chapters, Catalogue: challenge.Default().Catalogue}})
	if locked, _ := p.lockedSpecies(); locked != nil {
		t.Errorf("%v are locked again", locked)
	}
}

func TestEveryChallengeGivesMoreThanTheCatalogueDeals(t *testing.T) {
	book := challenge.Default()
	for _, asked := range book.All() {
		locked := func(gift plant.Species) bool { return book.Catalogue.LockOf(catalogue.Plant(gift)) != catalogue.Lock{} }
		unlocks := len(book.Catalogue.Behind(catalogue.Lock{Challenge: asked.Name})) > 0 || slices.ContainsFunc(asked.Gives.Plants, locked)
		if !unlocks && asked.Gives.Koi == nil && asked.Gives.LandM == 0 {
			t.Errorf("%s gives no species, koi or land", asked.Name)
		}
	}
}

func TestTheCatalogueDealsOnlyWhatIsUnlockedAndATradeUnlocks(t *testing.T) {
	p := smallGarden(t)
	own := p.Grant(c.Sample(lotus), c.Storage)
	p.run(0, c.Deal{Species: lotus}, c.Deal{Species: c.Species{Kind: "koi"}}, c.Deal{Species: c.Species{Kind: "plant", Number: 250}})
	p.wantNotice("not in your catalogue yet: Lotus")
	life := c.LifeTuning.Of(p.Tuning)
	p.run(0, c.Receive{Faces: []*c.Face{grow.Face(p.thing(own), life)}, To: c.Hand})
	if cards := p.all(c.Has(c.Cards)); len(cards) != 1 || c.SpeciesUnlocked(p.World, lotus) {
		t.Fatalf("there are %d cards, or the player's own card has unlocked its species", len(cards))
	}
	p.run(0, c.Receive{Faces: []*c.Face{grow.Face(c.OneOf(lotus, 99), life)}, To: c.Hand})
	p.wantNotice("New in your catalogue: Lotus")
	p.run(0, c.Deal{Species: lotus}, c.Deal{Species: lotus})
	cards := p.all(c.Has(c.Cards))
	if len(cards) != 4 || p.thing(cards[2]).Plant.Seed == p.thing(cards[3]).Plant.Seed || p.folderOf(cards[3]) != c.Hand {
		t.Errorf("two deals should put two unlike cards in the hand, and there are %d cards in all", len(cards))
	}
}

func TestOnlyAGardenOlderThanTheCatalogueGetsWhatItOwns(t *testing.T) {
	for _, older := range []bool{false, true} {
		p := smallGarden(t)
		p.Grant(c.Sample(lotus), c.Storage)
		p.World.Create(c.Items.With(c.Sample(fountain).Item), c.Placements.With(c.Placement{At: p.Shore.Heart}))
		if older {
			c.Unlockings.Remove(p.World, c.Garden)
		}
		pool, tuning := procgen.NewPool(nil, nil), assets.Defaults()
		systems.New(systems.Setup{World: p.World, Tuning: tuning, Pool: pool, Stage: snapshot.NewStage(tuning)}).Tick()
		pool.Close()
		if c.SpeciesUnlocked(p.World, lotus) != older || c.SpeciesUnlocked(p.World, fountain) != older {
			t.Errorf("older than the catalogue: %v, and its unlocks are %v", older, c.Unlockings.Get(p.World, c.Garden))
		}
	}
}
