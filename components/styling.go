package components

import (
	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
)

// This file is what the player may choose about a plant or an item: its colour, its size and its seed.

// FromCatalogue is a new plant, item or guest of the usual size. number is its plant.Species or its item.Kind.
func FromCatalogue(kind CardKind, number uint8, seed uint32) Thing {
	if kind == PlantCard {
		return Thing{Kind: PlantCard, Plant: plant.Plant{Species: plant.Species(number), Seed: seed, Size: 1}}
	}
	if kind != ItemCard {
		return Thing{Kind: kind, Guest: Guest{Kind: kind, Seed: seed, Size: 1}}
	}
	return Thing{Kind: ItemCard, Item: item.Item{Kind: item.Kind(number), Seed: seed, Size: item.Kind(number).GiftSize()}}
}

// Stylable reports whether the player may resize and roll it: a plant, an item, or a guest of the catalogue's.
func (t *Thing) Stylable() bool {
	return t.Kind == PlantCard || t.Kind == ItemCard || t.Kind.sort().InCatalogue
}

// Colors names the colours that the player can choose for it. Each has the phrase things.color.NAME.
func (t *Thing) Colors() []string {
	switch t.Kind {
	case PlantCard:
		if t.Plant.Bred() { // its colour is in its genes
			return nil
		}
		return t.Plant.Species.Colors()
	case ItemCard:
		return t.Item.Kind.Colors()
	default:
		return nil
	}
}

// ColorName is what the player reads for one of a thing's Colors.
func ColorName(name string) string { return assets.Named("things.color.", name).String() }

// WithColor is the thing in another colour: 0 for its seed's own, or one more than an index into Colors.
// Any other number changes nothing.
func (t *Thing) WithColor(color uint8) Thing {
	next := *t
	switch {
	case int(color) > len(t.Colors()):
	case t.Kind == PlantCard:
		next.Plant.Color = color
	case t.Kind == ItemCard:
		next.Item.Color = color
	}
	return next
}

// Rolled is another of its species, with the same size and chosen colour. A bred plant keeps its genes, as a cutting does.
func (t *Thing) Rolled(seed uint32) Thing {
	next := *t
	switch t.Kind {
	case PlantCard:
		next.Plant.Seed = seed
	case ItemCard:
		next.Item.Seed = seed
	default:
		if t.IsGuest() {
			next.Guest.Seed = seed
		}
	}
	return next
}

// Sizes are the least and the most size that the player can give a plant or an item.
func (t *Thing) Sizes() (least, most float32) {
	if t.Kind == ItemCard && t.Item.Kind.SizeIsRadius() {
		return 0.12, 1.6
	}
	return 0.5, 1.6
}

// WithSize is the plant, item or guest in the nearest size that Sizes allows.
func (t *Thing) WithSize(size float32) Thing {
	next := *t
	least, most := t.Sizes()
	switch t.Kind {
	case PlantCard:
		next.Plant.Size = scalar.Clamp(size, least, most)
	case ItemCard:
		next.Item.Size = scalar.Clamp(size, least, most)
	default:
		next.Guest.Size = scalar.Clamp(size, least, most)
	}
	return next
}
