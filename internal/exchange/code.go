// Package exchange carries cards between gardens, as text codes and as pictures.
package exchange

import (
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/koicode"
)

// Code is the text that holds all of a thing.
func Code(t c.Thing) string {
	card := koicode.Card{Extras: withTwin(t.Extras, t.Twin)}
	switch t.Kind {
	case c.EggCard:
		card.Eggs = &koicode.Clutch{
			Parents: t.Brood.Parents, Count: t.Brood.Eggs, Seed: t.Brood.Seed, Mutation: t.Brood.Mutation, AgeS: t.AgeS, Pedigree: *t.Pedigree,
		}
	case c.PlantCard:
		t.Plant.Size = codeSize(t.Plant.Size)
		card.Plant = &t.Plant
	case c.ItemCard:
		t.Item.Size = codeSize(t.Item.Size)
		card.Item = &t.Item
	case c.KoiCard:
		card.Koi = new(t.Record())
	default:
		card.Guest = &koicode.Guest{Kind: string(t.Kind), Seed: t.Guest.Seed, Size: codeSize(t.Guest.Size)}
	}
	return card.Code()
}

// codeSize keeps a code readable whatever size a mod has given a thing.
func codeSize(size float32) float32 {
	return scalar.Clamp(size, koicode.SmallestSize, koicode.LargestSize)
}

// Parse undoes Code.
func Parse(code string) (c.Thing, error) {
	card, err := koicode.Parse(code)
	if err != nil {
		return c.Thing{}, err
	}
	return thingOf(card), nil
}

func thingOf(card koicode.Card) (t c.Thing) {
	switch eggs := card.Eggs; {
	case eggs != nil:
		t = c.Thing{
			Kind: c.EggCard, AgeS: eggs.AgeS, Pedigree: &eggs.Pedigree,
			Brood: &c.Brood{Parents: eggs.Parents, Eggs: eggs.Count, Seed: eggs.Seed, Mutation: eggs.Mutation},
		}
	case card.Plant != nil:
		t = c.Thing{Kind: c.PlantCard, Plant: *card.Plant}
	case card.Item != nil:
		t = c.Thing{Kind: c.ItemCard, Item: *card.Item}
	case card.Guest != nil:
		kind := c.CardKind(card.Guest.Kind)
		t = c.Thing{Kind: kind, Guest: c.Guest{Kind: kind, Seed: card.Guest.Seed, Size: card.Guest.Size}}
	default:
		t = c.KoiThing(*card.Koi)
	}
	t.Extras, t.Twin = withoutTwin(card.Extras)
	return t
}
