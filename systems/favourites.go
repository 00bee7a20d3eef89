package systems

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
)

var _ = Handle(func(g *Game, f c.Favour) {
	var changed []c.ID
	for _, id := range f.Cards {
		if c.IsFavourite(g.World, id) != f.On && g.setFavourite(id, f.On) {
			changed = append(changed, id)
		}
	}
	if changed == nil {
		return
	}
	g.undoable("pond.undo.favoured", func() {
		for _, id := range changed {
			g.setFavourite(id, !f.On)
		}
	})
})

// setFavourite marks or unmarks a card, or a koi in a pond. It reports false for anything else.
func (g *Game) setFavourite(id c.ID, on bool) bool {
	if card := c.Cards.Edit(g.World, id); card != nil {
		card.Favourite = on
		g.library()
		return true
	}
	if c.Poses.Get(g.World, id) == nil || c.Passers.Get(g.World, id) != nil {
		return false
	}
	if on {
		c.Favourites.Set(g.World, id, true)
	} else {
		c.Favourites.Remove(g.World, id)
	}
	return true
}

// spareFavourites takes the favourites out of several things that are about to be given up, and tells the player.
// One thing alone was chosen on purpose, so it is not spared.
func (g *Game) spareFavourites(ids []c.ID) (rest []c.ID) {
	if len(ids) < 2 {
		return ids
	}
	rest = g.withoutFavourites(ids)
	if spared := len(ids) - len(rest); spared > 0 {
		g.Notify(c.Notice{Text: assets.Count("pond.spared", spared)})
	}
	return rest
}

func (g *Game) withoutFavourites(ids []c.ID) []c.ID {
	return slices.DeleteFunc(slices.Clone(ids), func(id c.ID) bool { return c.IsFavourite(g.World, id) })
}
