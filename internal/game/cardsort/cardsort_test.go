package cardsort_test

import (
	"fmt"

	c "nishiki/components"
	"nishiki/internal/game/cardsort"
)

func ExampleSorted() {
	byLetters := c.Property{Key: "letters", Number: func(card *c.Listed) float32 { return float32(len(card.Face.Name)) }}
	var cards []c.Listed
	for _, name := range []string{"Sakura", "Ume", "Hana"} {
		cards = append(cards, c.Listed{Face: &c.Face{Thing: c.Thing{Kind: c.KoiCard, Name: name}}})
	}
	for _, card := range cardsort.Sorted(byLetters, cards, false) {
		fmt.Println(card.Face.Name)
	}
	// Output:
	// Ume
	// Hana
	// Sakura
}
