package systems

import (
	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/game/moddata"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/origin"
)

// looksApplied is on a koi whose figure has been given the looks of its mods' genes.
var looksApplied = ecs.Register[bool](origin.Game, "nishiki.looks_applied", c.Spec{ActiveOnly: true})

// applyLooks changes each new figure before any frame sees it. When a mod replaces a look, it goes over all koi again.
// It does nothing unless some allele has a look.
var applyLooks = System{Name: "mod looks", WhilePaused: true, Start: func(g *Game) func() {
	waiting := g.World.Query(c.Has(c.Figures), c.Has(c.Genes), c.Lacks(looksApplied))
	applied := moddata.Looks()
	return func() {
		looks := moddata.Looks()
		if looks == nil {
			return
		}
		if looks != applied {
			applied = looks
			for _, id := range g.World.Holders(looksApplied) {
				looksApplied.Remove(g.World, id)
			}
		}
		for _, id := range waiting.Refresh() {
			look := looks.Of(g.World, id)
			if ecs.Peek(c.Figures, g.World, id).Value.Look != look {
				c.Figures.Edit(g.World, id).Value = grow.AlteredFigure(*ecs.Peek(c.Genes, g.World, id), look)
			}
			looksApplied.Set(g.World, id, true)
		}
	}
}}
