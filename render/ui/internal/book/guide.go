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

	covered   bool    // its koi is out of sight, and no other would do
	unlookedS float32 // since it checked that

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
		ringsNothing := g.covered && g.RingedKoi() != c.Nobody
		g.Kit.Faded("guide ring", g.showing() && !ringsNothing, func(float32) { g.drawRing(g.advise().spot) })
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
	g.followKoi(scene)
}
