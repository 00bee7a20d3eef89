package systems

import (
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/archetypes"
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/variety"
)

// deck is every card.
type deck struct {
	all   *c.Query
	cards []*c.Card
}

// keepCards gives the cards of a saved garden their faces, and keeps the list of cards fresh so that no command
// has to gather it.
var keepCards = System{Name: "cards", WhilePaused: true, Start: func(g *Game) func() {
	g.deck.all = g.World.Query(c.Cards.Into(&g.deck.cards))
	for _, id := range g.deck.all.Refresh() {
		g.face(id)
	}
	return func() { g.deck.all.Refresh() }
}}

// face makes a card's face afresh. A thing of an absent mod has none.
func (g *Game) face(id c.ID) {
	thing, known := c.ThingOf(g.World, id)
	if !known {
		return
	}
	var looks variety.Phenotype
	if p := c.Phenotypes.Get(g.World, id); p != nil {
		looks = *p
	}
	c.Faces.Set(g.World, id, c.KnownFace(thing, looks, c.LifeTuning.Of(g.Tuning)))
}

// library returns the folders for a change to them or to any card.
func (g *Game) library() *c.Library {
	l := c.Libraries.Edit(g.World, c.Garden)
	l.Revision++
	return l
}

// orStorage is a place for cards, or Storage if the folder has gone.
func (g *Game) orStorage(folder c.FolderID) c.FolderID {
	if c.Libraries.Get(g.World, c.Garden).Exists(folder) {
		return folder
	}
	return c.Storage
}

func (g *Game) newCard(to c.FolderID) c.Card {
	l := g.library()
	l.Serial++
	return c.Card{Folder: g.orStorage(to), Number: l.Serial, Order: l.Serial, SinceS: g.Clock.Seconds}
}

// Grant gives the player a card of something new.
func (g *Game) Grant(face *c.Face, to c.FolderID) c.ID {
	return archetypes.Card(g.World, face, g.newCard(to), c.LifeTuning.Of(g.Tuning))
}

// standing is where a thing is in the garden. It reports false for anything that cannot become a card now.
func (g *Game) standing(id c.ID) (c.Placement, bool) {
	if c.Poses.Get(g.World, id) != nil {
		return c.Placement{At: g.home(id)}, true
	}
	at := c.Placements.Get(g.World, id)
	if _, known := c.ThingOf(g.World, id); at == nil || !known {
		return c.Placement{}, false
	}
	return *at, true
}

// stow takes a thing out of the garden, and makes it this card.
func (g *Game) stow(id c.ID, card c.Card) {
	w := g.World
	if skin := c.Skins.Get(w, id); skin != nil { // the same as growing it again, only quicker
		c.Phenotypes.Set(w, id, skin.Value.Phenotype)
	} else if genes := c.Genes.Get(w, id); genes != nil {
		c.Phenotypes.Set(w, id, variety.Of(*genes))
	}
	for _, kind := range [...]c.Kind{c.Poses, c.Swims, c.Flights, c.Courtships, c.Passers, c.Placements, c.Displacements, c.Trails, c.Figures, c.Skins, c.Models} {
		kind.Remove(w, id)
	}
	card.Folder, card.SinceS = g.orStorage(card.Folder), g.Clock.Seconds
	card.Favourite = c.IsFavourite(w, id)
	c.Favourites.Remove(w, id)
	c.Cards.Set(w, id, card)
	g.face(id)
	g.claimFingerprint(id) // a mod may have changed its genes
	g.library()
	if left := c.Overweight(w, id); left != nil {
		g.Notify(c.Notice{Text: assets.Say("pond.overweight", g.describeCards([]c.ID{id}), strings.Join(left, ", "))})
	}
}

// unstow ends a card, and lets its thing age again. The caller gives it a place.
func (g *Game) unstow(id c.ID) c.Card {
	w := g.World
	card := *c.Cards.Get(w, id)
	keptS := g.Clock.Seconds - card.SinceS
	if life := c.Lives.Edit(w, id); life != nil {
		life.BornS, life.RestedS = life.BornS+keptS, life.RestedS+keptS
	}
	if eggs := c.Clutches.Edit(w, id); eggs != nil {
		eggs.LaidS, eggs.HatchS = eggs.LaidS+keptS, eggs.HatchS+keptS
	}
	for _, kind := range [...]c.Kind{c.Cards, c.Faces, c.Phenotypes} {
		kind.Remove(w, id)
	}
	if card.Favourite {
		c.Favourites.Set(w, id, true)
	}
	g.library()
	return card
}

// clearWater gives the koi the room that any of these things took, now that they are cards.
func (g *Game) clearWater(ids []c.ID) {
	if slices.ContainsFunc(ids, func(id c.ID) bool { return c.Items.Get(g.World, id) != nil }) {
		g.adopt(g.Shore)
	}
}

var _ = Handle(func(g *Game, s c.Stow) {
	var made []c.ID
	var from []c.Placement
	for _, id := range s.Things {
		if at, there := g.standing(id); there && !g.founding() {
			g.stow(id, g.newCard(s.To))
			made, from = append(made, id), append(from, at)
		}
	}
	if len(made) == 0 {
		return
	}
	if slices.ContainsFunc(made, g.koiCard) {
		g.learn(c.Carding)
	}
	g.clearWater(made)
	g.soundAt("card_make", from[0].At, 1)
	g.undoable("pond.undo.card_made", func() {
		for i, id := range made {
			if g.koiCard(id) {
				g.unstow(id)
				g.launch(id, g.refuge(from[i].At, &longest))
			} else if c.Cards.Get(g.World, id) != nil {
				g.setOut(id, from[i])
			}
		}
	})
})

func (g *Game) koiCard(id c.ID) bool {
	return c.Cards.Get(g.World, id) != nil && c.Genes.Get(g.World, id) != nil
}

func (g *Game) soundAt(event string, at mgl32.Vec2, sizeM float32) {
	g.Sound(c.Sound{Event: event, At: onWater(at), SizeM: sizeM, SpeedMps: 1})
}
