package systems

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/catalogue"
)

var _ = handle(handleDeal)

func handleDeal(g *Game, deal c.Deal) {
	lists := func(group catalogue.Group) bool { return slices.Contains(group.Species, deal.Species) }
	if isFounding(g) || !slices.ContainsFunc(c.CatalogueGroups(c.BookOf(g.World)), lists) {
		return
	}
	if !c.SpeciesUnlocked(g.World, deal.Species) {
		tell(g, assets.NewMessage("catalogue.still_locked", c.SpeciesMessage(deal.Species)))
		g.Sound(c.Sound{Event: "refuse"})
		return
	}
	g.Grant(c.OneOf(deal.Species, g.Rand.Uint32()), c.Hand)
	g.Sound(c.Sound{Event: "card_make"})
	g.Notify(c.Notice{Message: assets.NewMessage("catalogue.dealt", c.SpeciesMessage(deal.Species)), Topic: "nishiki.dealt"})
}
