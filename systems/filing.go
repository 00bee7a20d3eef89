package systems

import (
	"cmp"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
)

// changeCards edits those of the entities that are cards, and returns the function that changes them back.
// That is nil if nothing changed.
func changeCards(g *Game, ids []c.ID, change func(c.ID, *c.Card)) (undo func()) {
	var before []c.Listed
	for _, id := range ids {
		card := c.Cards.Get(g.World, id)
		if card == nil {
			continue
		}
		was := *card
		change(id, card)
		if *card != was {
			c.Cards.Edit(g.World, id)
			before = append(before, c.Listed{ID: id, Card: was})
		}
	}
	if before == nil {
		return nil
	}
	editLibrary(g)
	return func() {
		for _, was := range slices.Backward(before) {
			if card := c.Cards.Edit(g.World, was.ID); card != nil {
				card.Folder, card.Order = orStorage(g, was.Card.Folder), was.Card.Order
			}
		}
		editLibrary(g)
	}
}

func cardsIn(g *Game, folder c.FolderID) (ids []c.ID) {
	d := sharedDeck.Of(g.World)
	for i, id := range d.all.Refresh() {
		if d.cards[i].Folder == folder {
			ids = append(ids, id)
		}
	}
	return ids
}

func fileCards(g *Game, ids []c.ID, to c.FolderID) (undo func()) {
	return changeCards(g, ids, func(_ c.ID, card *c.Card) {
		card.Folder = to
		if to == c.Hand {
			l := editLibrary(g)
			l.Serial++
			card.Order = l.Serial
		}
	})
}

var _ = handle(handleFile)

func handleFile(g *Game, f c.File) {
	if !c.Libraries.Get(g.World, c.Garden).Exists(f.To) {
		return
	}
	moved := slices.DeleteFunc(slices.Clone(f.Cards), func(id c.ID) bool { return c.Cards.Get(g.World, id) == nil })
	if f.To == c.Bin {
		moved = spareFavourites(g, moved, false)
	}
	if next := c.Cards.Get(g.World, f.Before); f.To == c.Hand && next != nil && next.Folder == c.Hand {
		// The cards to their right are dealt again after them.
		order := func(id c.ID) int64 { return c.Cards.Get(g.World, id).Order }
		taken := slices.Sorted(slices.Values(moved))
		right := slices.DeleteFunc(cardsIn(g, c.Hand), func(id c.ID) bool {
			_, moving := slices.BinarySearch(taken, id)
			return moving || order(id) < next.Order
		})
		slices.SortFunc(right, func(a, b c.ID) int { return cmp.Compare(order(a), order(b)) })
		moved = append(moved, right...)
	}
	undo := fileCards(g, moved, f.To)
	undoable(g, "pond.undo.filed", undo)
	if undo != nil && f.To == c.Bin {
		g.Notify(c.Notice{Message: assets.NewMessage("pond.binned", describeCards(g, moved)), Undo: c.Undo{}})
	}
}

var _ = handle(handleEmptyBin)

func handleEmptyBin(g *Game, _ c.EmptyBin) {
	binned := cardsIn(g, c.Bin)
	doomed := withoutFavourites(g, binned)
	if spared := len(binned) - len(doomed); spared > 0 {
		tell(g, assets.CountedMessage("pond.spared_in_bin", spared))
	}
	if len(doomed) == 0 {
		return
	}
	tell(g, assets.NewMessage("pond.emptied", describeCards(g, doomed)))
	for _, id := range doomed {
		g.World.Destroy(id)
	}
	editLibrary(g)
}
