package components

// Favourites is on a favourite while it is in the garden. On a card, Card.Favourite says the same.
var Favourites = Register[bool]("nishiki.favourite", Spec{Saved: true, Snapshot: OnChange})

// IsFavourite reports whether the player has marked a thing, in the garden or on a card.
func IsFavourite(w *World, id ID) bool {
	if card := Cards.Get(w, id); card != nil {
		return card.Favourite
	}
	return Favourites.Get(w, id) != nil
}
