package systems

import c "nishiki/components"

// Undo takes back whichever came last, a release or a change to the garden.
var _ = Handle(func(g *Game, _ c.Undo) {
	release, _ := g.latestRelease()
	switch n := len(g.history); {
	case n > 0 && g.history[n-1].releases >= release:
		g.restore(c.Restore{})
	case release > 0:
		g.recall(c.Recall{})
	default:
		g.Notify(c.Notice{Text: "There is nothing to undo."})
	}
})
