package systems

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
)

var _ = handle(handleFavour)

func handleFavour(g *Game, f c.Favour) {
	var changed []c.ID
	for _, id := range f.Cards {
		if c.IsFavourite(g.World, id) != f.On && setFavourite(g, id, f.On) {
			changed = append(changed, id)
		}
	}
	if changed == nil {
		return
	}
	undoable(g, "pond.undo.favoured", func() {
		for _, id := range changed {
			setFavourite(g, id, !f.On)
		}
	})
}

// setFavourite marks or unmarks a card, a koi in a pond or a plant. It reports false for anything else.
func setFavourite(g *Game, id c.ID, on bool) bool {
	if card := c.Cards.Edit(g.World, id); card != nil {
		card.Favourite = on
		editLibrary(g)
		return true
	}
	if c.Poses.Get(g.World, id) == nil && c.Plants.Get(g.World, id) == nil || c.Passers.Get(g.World, id) != nil {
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
// One thing alone was chosen on purpose, so it is not spared, unless the net took it.
func spareFavourites(g *Game, ids []c.ID, netted bool) (rest []c.ID) {
	if len(ids) < 2 && !netted {
		return ids
	}
	rest = withoutFavourites(g, ids)
	if spared := len(ids) - len(rest); spared > 0 {
		tell(g, assets.CountedMessage("pond.spared", spared))
	}
	return rest
}

func withoutFavourites(g *Game, ids []c.ID) []c.ID {
	return slices.DeleteFunc(slices.Clone(ids), func(id c.ID) bool { return c.IsFavourite(g.World, id) })
}
