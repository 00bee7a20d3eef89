package systems

import (
	"strings"

	"nishiki/assets"
	c "nishiki/components"
)

// adoptNewcomers gives each new koi and clutch the mods' genes for good, before any frame or save sees it.
var adoptNewcomers = System{Name: "mod genes", WhilePaused: true, Start: func(g *Game) func() {
	return func() {
		news := c.ReconcileNew(g.World)
		for _, card := range news.Cards {
			g.face(card)
		}
		g.tellReconciled(news)
	}
}}

func (g *Game) tellReconciled(r c.Reconciled) {
	for _, warning := range r.Warnings {
		g.warn(warning, warning)
	}
	// Genes go into a code first, so they may have pushed something else out.
	var heavy []c.ID
	var left []string
	for _, card := range r.Cards {
		if names := c.Overweight(g.World, card); names != nil {
			heavy, left = append(heavy, card), names
		}
	}
	if heavy != nil {
		g.warn("overweight", assets.Say("pond.overweight", g.describeCards(heavy), strings.Join(left, ", ")))
	}
}
