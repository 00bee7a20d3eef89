package systems

import (
	"fmt"
	"slices"

	"nishiki/archetypes"
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/game/moddata"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/variety"
)

// deck is every card.
type deck struct {
	all   *c.Query
	cards []*c.Card
}

var sharedDeck = ecs.NewResource(func(w *c.World) *deck {
	d := &deck{}
	d.all = w.Query(c.Cards.Into(&d.cards))
	return d
})

// keepCards gives the cards of a saved garden their faces, and keeps the list of cards fresh so that no command
// has to gather it.
var keepCards = System{Name: "cards", WhilePaused: true, Start: func(g *Game) func() {
	cards := sharedDeck.Of(g.World).all
	measureOldCards(g)
	for _, id := range cards.Refresh() {
		refreshFace(g, id)
	}
	return func() { cards.Refresh() }
}}

// refreshFace makes a card's face afresh. A thing of an absent mod has none.
func refreshFace(g *Game, id c.ID) {
	thing, known := c.ThingOf(g.World, id)
	if !known {
		return
	}
	var looks variety.Phenotype
	var measures appraisal.Measures
	if p := ecs.Peek(c.Phenotypes, g.World, id); p != nil {
		looks = *p
	}
	if m := ecs.Peek(c.Measures, g.World, id); m != nil {
		measures = *m
	}
	c.Faces.Set(g.World, id, grow.KnownFace(thing, looks, measures, c.LifeTuning.Of(g.Tuning)))
}

// editLibrary returns the folders for a change to them or to any card.
func editLibrary(g *Game) *c.Library {
	l := c.Libraries.Edit(g.World, c.Garden)
	l.Revision++
	return l
}

// orStorage is a place for cards, or Storage if the folder has gone.
func orStorage(g *Game, folder c.FolderID) c.FolderID {
	if c.Libraries.Get(g.World, c.Garden).Exists(folder) {
		return folder
	}
	return c.Storage
}

func newCard(g *Game, to c.FolderID) c.Card {
	l := editLibrary(g)
	l.Serial++
	return c.Card{Folder: orStorage(g, to), Number: l.Serial, Order: l.Serial, SinceS: g.Clock.Seconds}
}

// Grant gives the player a card of something new. It panics on a wild guest.
func (g *Game) Grant(thing c.Thing, to c.FolderID) c.ID {
	if thing.Guest.IsWild() {
		panic(fmt.Sprintf("a %s is wild, so it cannot be a card", thing.Guest.Kind))
	}
	return addCard(g, grow.Face(thing, c.LifeTuning.Of(g.Tuning)), to)
}

func addCard(g *Game, face *c.Face, to c.FolderID) c.ID {
	return archetypes.Card(g.World, face, newCard(g, to), c.LifeTuning.Of(g.Tuning))
}

// placeOf is where a thing is in the garden. It reports false for anything that cannot become a card now.
func placeOf(g *Game, id c.ID) (c.Placement, bool) {
	if c.Poses.Get(g.World, id) != nil {
		return c.Placement{At: homeOf(g, id)}, true
	}
	at := c.Placements.Get(g.World, id)
	if _, known := c.ThingOf(g.World, id); at == nil || !known || isWild(g, id) {
		return c.Placement{}, false
	}
	return *at, true
}

// makeCard takes a thing out of the garden, and makes it this card.
func makeCard(g *Game, id c.ID, card c.Card) {
	w := g.World
	if skin := c.Skins.Get(w, id); skin != nil { // the same as growing it again, only quicker
		c.Phenotypes.Set(w, id, skin.Value.Phenotype)
		c.Measures.Set(w, id, skin.Value.Measures)
	} else if genes := c.Genes.Get(w, id); genes != nil {
		looks, measures := appraisal.Survey(*genes)
		c.Phenotypes.Set(w, id, looks)
		c.Measures.Set(w, id, measures)
	}
	ecs.RemoveActiveOnly(w, id)
	unseat(g, id)
	card.Folder, card.SinceS = orStorage(g, card.Folder), g.Clock.Seconds
	card.Favourite = c.IsFavourite(w, id)
	c.Favourites.Remove(w, id)
	c.Cards.Set(w, id, card)
	refreshFace(g, id)
	claimFingerprint(g, id) // a mod may have changed its genes
	editLibrary(g)
	if left := moddata.OversizedComponents(w, id); left != nil {
		tell(g, assets.NewMessage("pond.overweight", describeCards(g, []c.ID{id}), assets.Listed(left)))
	}
}

// unmakeCard ends a card, and lets its thing age again. The caller gives it a place.
func unmakeCard(g *Game, id c.ID) c.Card {
	w := g.World
	card := *c.Cards.Get(w, id)
	keptS := g.Clock.Seconds - card.SinceS
	if life := c.Lives.Edit(w, id); life != nil {
		life.BornS, life.RestedS = life.BornS+keptS, life.RestedS+keptS
	}
	if eggs := c.Clutches.Edit(w, id); eggs != nil {
		eggs.LaidS, eggs.HatchS = eggs.LaidS+keptS, eggs.HatchS+keptS
	}
	for _, kind := range [...]c.Component{c.Cards, c.Faces, c.Phenotypes, c.Measures} {
		kind.Remove(w, id)
	}
	if card.Favourite {
		c.Favourites.Set(w, id, true)
	}
	editLibrary(g)
	return card
}

// clearWater gives the koi the room that any of these things took, now that they are cards.
func clearWater(g *Game, ids []c.ID) {
	if slices.ContainsFunc(ids, func(id c.ID) bool { return isSolid(g, id) }) {
		applyShore(g, g.Shore)
	}
}

var _ = handle(handleStow)

func handleStow(g *Game, s c.Stow) {
	var putBack []change
	for _, id := range s.Things {
		if where, stands := standingOf(g, id); stands && !isFounding(g) {
			putBack = append(putBack, uncarding(id, where))
		}
	}
	undo := stow(g, s.Things, s.To)
	undoableBy(g, "pond.undo.card_made", s.Things, putBack, undo)
}

// stow makes cards of those things that are in the garden, and returns the function that puts them back. That is nil for none.
func stow(g *Game, things []c.ID, to c.FolderID) (undo func()) {
	var made []c.ID
	var from []c.Placement
	for _, id := range things {
		if at, there := placeOf(g, id); there && !isFounding(g) {
			makeCard(g, id, newCard(g, to))
			made, from = append(made, id), append(from, at)
		}
	}
	if len(made) == 0 {
		return nil
	}
	clearWater(g, made)
	g.Emit(c.Carded{Things: made, At: from[0].At})
	return func() {
		for i, id := range made {
			if isKoiCard(g, id) {
				unmakeCard(g, id)
				launch(g, id, refuge(g, from[i].At, &longest))
			} else if c.Cards.Get(g.World, id) != nil {
				setOut(g, id, from[i])
			}
		}
	}
}

func isKoiCard(g *Game, id c.ID) bool {
	return c.Cards.Get(g.World, id) != nil && ecs.Holds(g.World, id, c.Genes)
}
