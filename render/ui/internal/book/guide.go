package book

import (
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/render/ui/internal/cards"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/shell"
	"nishiki/render/ui/internal/tools"
)

// Guide tells a new player the next thing to try, and rings where to do it.
type Guide struct {
	*shell.Context
	tools *tools.Tools
	deck  *cards.Deck
	book  *Book
	// hidden reports whether it must wait, because the title still covers the garden.
	hidden func() bool

	state  c.Guide
	known  bool        // the state has been read
	koi    koi.Profile // the one that it points at
	wanted string      // the variety for which that was chosen
	corner int         // which of its places the panel is in

	swimmers *c.Query
	skins    []*c.Generated[*c.Skin]
}

// NewGuide makes the guide. It does not show while hidden reports true.
func NewGuide(ctx *shell.Context, t *tools.Tools, deck *cards.Deck, book *Book, hidden func() bool) *Guide {
	return &Guide{Context: ctx, tools: t, deck: deck, book: book, hidden: hidden}
}

// Finished reports whether the player has finished or closed the guide.
func (g *Guide) Finished() bool { return g.state.Closed || g.state.Next() == c.Lessons }

// RingedKoi is the koi that it points at, or c.Nobody.
func (g *Guide) RingedKoi() c.ID {
	if !g.showing() || g.advise().spot != g.koiSpot() {
		return c.Nobody
	}
	return g.koi.ID
}

func (g *Guide) showing() bool { return g.known && !g.state.Closed && g.Playing() && !g.hidden() }

// RingLayer rings a koi or eggs. It belongs under every panel.
func (g *Guide) RingLayer() shell.Layer {
	return shell.Layer{Draw: func() {
		g.Kit.Faded("guide ring", g.showing(), func(float32) { g.drawRing(g.advise().spot) })
	}}
}

// PanelLayer draws the guide's words, and rings a button. It belongs over the layers that have those buttons.
func (g *Guide) PanelLayer() shell.Layer {
	return shell.Layer{Read: g.read, Draw: func() { g.Kit.Faded("guide", g.showing(), g.drawPanel) }}
}

func (g *Guide) read(scene *snapshot.Scene) {
	state := c.Guides.Get(scene.World, c.Garden)
	if state == nil || !g.HasGarden() {
		return
	}
	if g.known && !state.Closed && (state.Next() > g.state.Next() || state.Culled && !g.state.Culled) {
		g.Sound("card_favour")
	}
	g.state = *state
	g.known = true
	if state.Closed {
		return
	}
	g.koi.Read(scene)
	wanted := g.wantedVariety(scene.World)
	if wanted != g.wanted || !g.suits(g.koi.ID) || !g.koi.Present || g.koi.Mate != "" {
		g.wanted = wanted
		g.koi.Watch(g.chooseKoi(scene.World))
	}
}

// firstVariety is what the first challenge asks for.
const firstVariety = "Kohaku"

// wantedVariety is that of the koi for which a mate is being chosen, because the fry of two varieties are often plain.
func (g *Guide) wantedVariety(w *c.World) string {
	if skin := c.Skins.Get(w, g.tools.Suitor()); skin != nil && skin.Value != nil {
		return skin.Value.Phenotype.Variety
	}
	return firstVariety
}

// chooseKoi finds an adult of the wanted variety, or else any adult.
func (g *Guide) chooseKoi(w *c.World) (chosen c.ID) {
	const mostSeen = 200
	if g.swimmers == nil {
		g.swimmers = w.Query(c.Skins.Into(&g.skins), c.Has(c.Poses), c.Lacks(c.Passers), c.Lacks(c.Courtships))
	}
	ids := g.swimmers.Refresh()
	for n, id := range ids[:min(len(ids), mostSeen)] {
		if !c.Lives.Get(w, id).Adult || !g.suits(id) {
			continue
		}
		chosen = id
		if g.skins[n].Value.Phenotype.Variety == g.wanted {
			break
		}
	}
	return chosen
}

// suits leaves out the koi for which a mate is being chosen, and the pair in the breeding pond.
func (g *Guide) suits(id c.ID) bool {
	shore := g.Garden.Shore()
	pose, there := g.Garden.Pose(id)
	pond, _ := shore.PondAt(pose.Ground())
	nursery, _ := shore.PondAt(shore.BreedingPond)
	return there && (pond != nursery || len(shore.Ponds) < 3) && g.tools.Suitor() != id
}
