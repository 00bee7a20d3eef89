package components

import (
	"nishiki/internal/lib/ecs"
)

// Favourites is on a favourite while it is in the garden. On a card, Card.Favourite says the same.
var Favourites = register[bool]("nishiki.favourite", Spec{Saved: true, Snapshot: OnChange})

// IsFavourite reports whether the player has marked a thing, in the garden or on a card.
func IsFavourite(w *World, id ID) bool {
	if card := ecs.Peek(Cards, w, id); card != nil {
		return card.Favourite
	}
	return ecs.Peek(Favourites, w, id) != nil
}
