package systems

import (
	"slices"

	c "nishiki/components"
)

var _ = handle(handleShowGuide)

func handleShowGuide(g *Game, show c.ShowGuide) {
	c.Guides.Set(g.World, c.Garden, c.Guide{Closed: !show.On})
}

// The guide learns of the player's first steps from events, in any order.
var (
	_ = on(func(g *Game, _ c.Moved) { learn(g, c.Carrying) })
	_ = on(func(g *Game, _ c.ChallengeDone) { learn(g, c.Presenting) })
	_ = on(learnPairing)
	_ = on(learnHatching)
	_ = on(learnCarding)
	_ = on(learnDigging)
)

func learn(g *Game, lesson c.Lesson) { c.Guides.Edit(g.World, c.Garden).Learnt[lesson] = true }

func learnPairing(g *Game, e c.Paired) {
	if e.ByPlayer {
		learn(g, c.Pairing)
	}
}

// learnHatching does not count a brood that hatches before the player has paired any koi.
func learnHatching(g *Game, _ c.Hatched) {
	if c.Guides.Get(g.World, c.Garden).Learnt[c.Pairing] {
		learn(g, c.Hatching)
	}
}

func learnCulling(g *Game) { c.Guides.Edit(g.World, c.Garden).Culled = true }

func learnCarding(g *Game, e c.Carded) {
	if slices.ContainsFunc(e.Things, func(id c.ID) bool { return isKoiCard(g, id) }) {
		learn(g, c.Carding)
	}
}

func learnDigging(g *Game, e c.Reshaped) {
	if !e.Filled {
		learn(g, c.Digging)
	}
}
