package components_test

import (
	"fmt"

	c "nishiki/components"
)

var (
	hungers = c.Register[float32]("hunger", c.Spec{})
	asleep  = c.Register[bool]("asleep", c.Spec{})
)

func ExampleWorld_Query() {
	w := c.NewWorld()
	awake := w.Create(hungers.With(1))
	sleeper := w.Create(hungers.With(1), asleep.With(true))

	var hunger []*float32
	restless := w.Query(hungers.Into(&hunger), c.Lacks(asleep))
	for i := range restless.Refresh() {
		*hunger[i]++
	}
	fmt.Println(*hungers.Get(w, awake), *hungers.Get(w, sleeper))
	// Output: 2 1
}

func ExampleProperty_Sorted() {
	byLetters := c.Property{Key: "letters", Number: func(card *c.Listed) float32 { return float32(len(card.Face.Name)) }}
	var cards []c.Listed
	for _, name := range []string{"Sakura", "Ume", "Hana"} {
		cards = append(cards, c.Listed{Face: &c.Face{Thing: c.Thing{Kind: c.KoiCard, Name: name}}})
	}
	for _, card := range byLetters.Sorted(cards, false) {
		fmt.Println(card.Face.Name)
	}
	// Output:
	// Ume
	// Hana
	// Sakura
}
