package systems

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/moddata"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/origin"
)

// adoptNewcomers gives each new koi and clutch the mods' genes for good, before any frame or save sees it.
var adoptNewcomers = System{Name: "mod genes", WhilePaused: true, Start: func(g *Game) func() {
	return func() {
		news := moddata.ReconcileNew(g.World)
		for _, card := range news.Cards {
			refreshFace(g, card)
		}
		for _, koi := range news.Regened {
			looksApplied.Remove(g.World, koi)
			if ecs.IsParked(g.World, koi) {
				refreshFace(g, koi)
			}
		}
		tellReconciled(g, news)
	}
}}

func tellReconciled(g *Game, r moddata.Reconciled) {
	for _, warning := range r.Warnings {
		g.warn(warning, warning)
	}
	// Genes go into a code first, so they may have pushed something else out.
	var heavy []c.ID
	var left []string
	for _, card := range r.Cards {
		if names := moddata.OversizedComponents(g.World, card); names != nil {
			heavy, left = append(heavy, card), names
		}
	}
	if heavy != nil {
		g.warn("overweight", assets.Say("pond.overweight", describeCards(g, heavy).String(), assets.List(left)))
	}
}

// guestKinds names the kinds of guest that mods have registered, and those in a garden that none has.
func guestKinds(w *c.World) (kinds moddata.CardKinds) {
	for _, kind := range c.CardKinds() {
		if sort, present := (c.Guest{Kind: kind}).Sort(); present && sort.Owner() != origin.Game {
			kinds.Present = append(kinds.Present, string(kind))
		}
	}
	for _, id := range w.Holders(c.Guests) {
		guest := ecs.Peek(c.Guests, w, id)
		if _, present := guest.Sort(); !present {
			kinds.Orphaned = append(kinds.Orphaned, string(guest.Kind))
		}
	}
	return kinds
}
