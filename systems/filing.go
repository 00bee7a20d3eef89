package systems

import (
	"cmp"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
)

// changeCards edits those of the entities that are cards, and returns the function that changes them back.
// That is nil if nothing changed.
func (g *Game) changeCards(ids []c.ID, change func(c.ID, *c.Card)) (undo func()) {
	var before []c.Listed
	for _, id := range ids {
		card := c.Cards.Get(g.World, id)
		if card == nil {
			continue
		}
		was := *card
		if change(id, card); *card != was {
			c.Cards.Edit(g.World, id)
			before = append(before, c.Listed{ID: id, Card: was})
		}
	}
	if before == nil {
		return nil
	}
	g.library()
	return func() {
		for _, was := range slices.Backward(before) {
			if card := c.Cards.Edit(g.World, was.ID); card != nil {
				card.Folder, card.Order = g.orStorage(was.Card.Folder), was.Card.Order
			}
		}
		g.library()
	}
}

func (g *Game) cardsIn(folder c.FolderID) (ids []c.ID) {
	for i, id := range g.deck.all.Refresh() {
		if g.deck.cards[i].Folder == folder {
			ids = append(ids, id)
		}
	}
	return ids
}

func (g *Game) file(ids []c.ID, to c.FolderID) (undo func()) {
	return g.changeCards(ids, func(_ c.ID, card *c.Card) {
		if card.Folder = to; to == c.Hand {
			l := g.library()
			l.Serial++
			card.Order = l.Serial
		}
	})
}

var _ = Handle(func(g *Game, f c.File) {
	if !c.Libraries.Get(g.World, c.Garden).Exists(f.To) {
		return
	}
	moved := slices.DeleteFunc(slices.Clone(f.Cards), func(id c.ID) bool { return c.Cards.Get(g.World, id) == nil })
	if f.To == c.Bin {
		moved = g.spareFavourites(moved)
	}
	if next := c.Cards.Get(g.World, f.Before); f.To == c.Hand && next != nil && next.Folder == c.Hand {
		// The cards to their right are dealt again after them.
		order := func(id c.ID) int64 { return c.Cards.Get(g.World, id).Order }
		taken := slices.Sorted(slices.Values(moved))
		right := slices.DeleteFunc(g.cardsIn(c.Hand), func(id c.ID) bool {
			_, moving := slices.BinarySearch(taken, id)
			return moving || order(id) < next.Order
		})
		slices.SortFunc(right, func(a, b c.ID) int { return cmp.Compare(order(a), order(b)) })
		moved = append(moved, right...)
	}
	undo := g.file(moved, f.To)
	if g.undoable("pond.undo.filed", undo); undo != nil && f.To == c.Bin {
		g.Notify(c.Notice{Text: assets.Say("pond.binned", g.describeCards(moved)), Undo: c.Undo{}})
	}
})

var _ = Handle(func(g *Game, _ c.EmptyBin) {
	binned := g.cardsIn(c.Bin)
	doomed := g.withoutFavourites(binned)
	if spared := len(binned) - len(doomed); spared > 0 {
		g.Notify(c.Notice{Text: assets.Count("pond.spared_in_bin", spared)})
	}
	if len(doomed) == 0 {
		return
	}
	g.Notify(c.Notice{Text: assets.Say("pond.emptied", g.describeCards(doomed))})
	for _, id := range doomed {
		g.World.Destroy(id)
	}
	g.library()
})

var _ = Handle(func(g *Game, r c.Receive) {
	var added []c.ID
	var had []*c.Face
	for _, face := range r.Faces {
		id := g.holder(face.Print)
		switch card := c.Cards.Get(g.World, id); {
		case id == c.Nobody || c.Passers.Get(g.World, id) != nil:
			// A released koi that comes back as a card must not come back by Recall as well.
			favourite := c.IsFavourite(g.World, id)
			g.World.Destroy(id)
			id = g.Grant(face, r.To)
			g.setFavourite(id, favourite)
			added = append(added, id)
		case card != nil && card.Folder == c.Bin && r.To != c.Bin:
			g.file([]c.ID{id}, g.orStorage(r.To))
			added = append(added, id)
		default:
			had = append(had, face)
		}
	}
	if len(added) > 0 {
		g.Notify(c.Notice{Text: assets.Say("pond.received", g.describeCards(added))})
		g.undoable("pond.undo.received", func() { g.file(added, c.Bin) })
	}
	if len(had) > 0 {
		g.Notify(c.Notice{Text: assets.Count("pond.owned", len(had), had[0].Called())})
	}
})

func (g *Game) describeCards(ids []c.ID) string {
	if face := c.Faces.Get(g.World, ids[0]); len(ids) == 1 && face != nil {
		return (*face).Called()
	}
	return assets.Count("pond.cards", len(ids))
}
