package catalogue

import (
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
)

// The kinds of card whose species have numbers.
const (
	PlantKind = "plant"
	ItemKind  = "item"
)

// Species is a species of plant, a kind of item, or a kind of guest.
type Species struct {
	Kind   string // of card
	Number uint8  // of a plant or an item
}

// Plant names a species of plant.
func Plant(species plant.Species) Species { return Species{Kind: PlantKind, Number: uint8(species)} }

// Item names a kind of item.
func Item(kind item.Kind) Species { return Species{Kind: ItemKind, Number: uint8(kind)} }

// String returns the registered name.
func (s Species) String() string {
	switch s.Kind {
	case PlantKind:
		return plant.Species(s.Number).String()
	case ItemKind:
		return item.Kind(s.Number).String()
	default:
		return s.Kind
	}
}

// registered lists the species of one kind of card, which is PlantKind or ItemKind.
func registered(kind string) (all []Species) {
	if kind == PlantKind {
		for _, species := range plant.AllSpecies() {
			all = append(all, Plant(species))
		}
		return all
	}
	for _, kind := range item.AllKinds() {
		all = append(all, Item(kind))
	}
	return all
}

// usualGroup is the group of a species that no file lists.
func (s Species) usualGroup() string {
	const leastTreeM = 2
	if s.Kind != PlantKind {
		return "others"
	}
	species := plant.Species(s.Number)
	_, mostM := species.Depths()
	switch {
	case mostM > 0:
		return "water_plants"
	case species.Planting().HeightM >= leastTreeM:
		return "trees"
	default:
		return "flowers"
	}
}
