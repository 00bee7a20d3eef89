// Package exchange carries cards between gardens, as text codes and as pictures.
package exchange

import (
	c "nishiki/components"
	"nishiki/procgen/koicode"
)

// Code is the text that holds all of a thing.
func Code(t c.Thing) string {
	card := t.Encode()
	card.Extras = withTwin(card.Extras, t.Twin)
	card.Extras = withRibbons(card.Extras, t.Ribbons)
	return card.Code()
}

// Parse undoes Code.
func Parse(code string) (c.Thing, error) {
	card, err := koicode.Parse(code)
	if err != nil {
		return c.Thing{}, err
	}
	return thingOf(card)
}

func thingOf(card koicode.Card) (c.Thing, error) {
	t := c.DecodeThing(card)
	t.Extras, t.Twin = withoutTwin(t.Extras)
	if err := takeRibbons(&t); err != nil {
		return c.Thing{}, err
	}
	return t, nil
}
