package systems

import (
	"fmt"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/catalogue"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/show"
	"nishiki/internal/lib/ecs"
)

// catalogueScreen is the action that opens the catalogue.
const catalogueScreen = "catalogue"

// keepUnlocks gives a garden what it has earned under the book and the ladder in force, when it opens and when they change.
// A garden that is older than the catalogue also gets what it owns. A new garden's own planting unlocks nothing.
var keepUnlocks = System{Name: "nishiki.unlocks", WhilePaused: true, Start: func(g *Game) func() {
	var book *challenge.Book
	var ladder *show.Ladder
	isNew := isFounding(g)
	return func() {
		if book == c.BookOf(g.World) && ladder == c.LadderOf(g.World) {
			return
		}
		book, ladder = c.BookOf(g.World), c.LadderOf(g.World)
		due := earnedSpecies(g)
		if unlocks := unlocksOf(g); !unlocks.Counted {
			unlocks.Counted = true
			c.Unlockings.Set(g.World, c.Garden, unlocks)
			if !isNew {
				due = append(due, ownedSpecies(g)...)
			}
		}
		unlock(g, due)
	}
}}

var _ = on(func(g *Game, _ c.ChallengeDone) { unlock(g, earnedSpecies(g)) })

var _ = on(func(g *Game, _ c.ShowDone) { unlock(g, earnedSpecies(g)) })

func unlocksOf(g *Game) c.Unlocks {
	if unlocks := ecs.Peek(c.Unlockings, g.World, c.Garden); unlocks != nil {
		return *unlocks
	}
	return c.Unlocks{}
}

// earnedSpecies lists what the player's challenges and prizes unlock, and the species of the gifts that came with them.
func earnedSpecies(g *Game) (earned []c.Species) {
	locks := &c.BookOf(g.World).Catalogue
	for _, feat := range ecs.Peek(c.Progresses, g.World, c.Garden).Feats {
		earned = append(earned, locks.Behind(catalogue.Lock{Challenge: feat.Challenge})...)
		earned = append(earned, speciesOf(feat.Gifts...)...)
	}
	circuit := ecs.Peek(c.Circuits, g.World, c.Garden)
	if circuit == nil {
		return earned
	}
	for _, standing := range circuit.Standings {
		for _, prize := range catalogue.Prizes {
			if lock := (catalogue.Lock{Show: standing.Show, Prize: prize}); standing.Best >= c.AwardFor(lock) {
				earned = append(earned, locks.Behind(lock)...)
			}
		}
		earned = append(earned, speciesOf(standing.Gifts...)...)
	}
	return earned
}

// ownedSpecies lists those of the things in the garden and on cards.
func ownedSpecies(g *Game) (owned []c.Species) {
	ids := slices.Concat(g.World.Holders(c.Plants), g.World.Holders(c.Items), g.World.Holders(c.Guests))
	slices.Sort(ids)
	for _, id := range ids {
		thing, _ := c.ThingOf(g.World, id)
		owned = append(owned, speciesOf(thing)...)
	}
	return owned
}

func speciesOf(things ...c.Thing) (all []c.Species) {
	for n := range things {
		if species, listed := c.SpeciesOf(&things[n]); listed {
			all = append(all, species)
		}
	}
	return all
}

// unlock records species for good, and announces those that were locked. It records open ones too, as a mod may lock them later.
func unlock(g *Game, due []c.Species) {
	var news []c.Species
	for _, species := range due {
		unlocks := unlocksOf(g)
		if slices.Contains(unlocks.Species, species) {
			continue
		}
		if !c.SpeciesUnlocked(g.World, species) {
			news = append(news, species)
		}
		unlocks.Species = append(slices.Clip(unlocks.Species), species)
		c.Unlockings.Set(g.World, c.Garden, unlocks)
	}
	if len(news) == 0 {
		return
	}
	const mostNamed = 4
	message := assets.NewMessage("catalogue.unlocked", listSpecies(news))
	if len(news) > mostNamed {
		message = assets.CountedMessage("catalogue.unlocked_many", len(news))
	}
	g.Notify(c.Notice{Message: message, Screen: catalogueScreen, Festive: true})
	g.Emit(c.SpeciesUnlock{Species: news})
}

func listSpecies(all []c.Species) fmt.Stringer {
	list := c.SpeciesMessage(all[0])
	for _, species := range all[1:] {
		list = assets.NewMessage("brood.news.list", list, c.SpeciesMessage(species))
	}
	return list
}
