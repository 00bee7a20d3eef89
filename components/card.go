package components

import (
	"nishiki/assets"
	"nishiki/procgen/item"
	"nishiki/procgen/koicode"
	"nishiki/procgen/plant"
	"nishiki/procgen/variety"
)

// A card is the very entity that was in the garden, with these added and with its place taken away. So it keeps
// every other component, a mod's too. Queries pass over cards unless one of their terms names Cards.
var (
	Cards = Register[Card]("card", Spec{Saved: true, Snapshot: OnChange})
	// Phenotypes is on a koi's card, so that sorting grows no pattern.
	Phenotypes = Register[variety.Phenotype]("phenotype", Spec{Saved: true})
	// Extras is what absent mods had added to a card that was traded. It stays with the thing until they are here.
	Extras = Register[koicode.Extras]("extras", Spec{Saved: true, Snapshot: OnChange})
	Faces  = Register[*Face]("face", Spec{Snapshot: OnChange})
)

// Card is where a card lies.
type Card struct {
	Folder    FolderID
	Number    int64 // rises with each card that is made
	Order     int64 // of the cards in the hand, from left to right
	Favourite bool
	SinceS    float64 // when it became a card. It has not aged since.
}

// Face is all that a card shows. It never changes: renaming a koi gives its card a new one.
type Face struct {
	Thing
	Print  Fingerprint
	Rarity variety.Rarity
	// SizeM is a koi's length. For a plant or an item it is the Size, and for eggs 0.
	SizeM float32
	Adult bool
	Looks variety.Phenotype // of a koi
}

// NewFace looks at a thing. For a koi it grows the pattern, so many are a job for a worker.
func NewFace(t Thing, life *Breeding) *Face {
	var looks variety.Phenotype
	if t.Kind == KoiCard {
		looks = variety.Of(t.Genes)
	}
	return KnownFace(t, looks, life)
}

// KnownFace is NewFace where a koi's looks are known already.
func KnownFace(t Thing, looks variety.Phenotype, life *Breeding) *Face {
	f := &Face{Thing: t, Print: t.Fingerprint(), Looks: looks, Rarity: looks.Rarity}
	switch t.Kind {
	case KoiCard:
		f.SizeM, f.Adult = life.LengthM(t.Genes.Traits().Size, float32(t.AgeS)), float32(t.AgeS) >= life.AdultAge
	case PlantCard:
		f.SizeM, f.Rarity = t.Plant.Size, plantRarities[t.Plant.Species]
	case ItemCard:
		f.SizeM, f.Rarity = t.Item.Size, itemRarities[t.Item.Kind]
	case EggCard:
	default:
		sort, _ := t.Guest.Sort()
		f.SizeM, f.Rarity = t.Guest.Size, min(sort.Rarity, variety.RarityCount-1)
	}
	return f
}

// What a garden has few of is rarer. The rest is common.
var (
	plantRarities = map[plant.Species]variety.Rarity{
		plant.Azalea: variety.Uncommon, plant.Bamboo: variety.Uncommon, plant.Lotus: variety.Rare, plant.Maple: variety.Rare, plant.Pine: variety.Rare,
	}
	itemRarities = map[item.Kind]variety.Rarity{item.Lantern: variety.Uncommon, item.Bridge: variety.Rare, item.Fountain: variety.Rare}
)

// Title is the line under a card's name: a koi's variety with its forms, the parents of eggs, or else the kind.
func (f *Face) Title() string {
	switch f.Kind {
	case KoiCard:
		return f.Looks.Name()
	case EggCard:
		return assets.Say("things.brood_of", f.Pedigree.Parents[0].Variety, f.Pedigree.Parents[1].Variety)
	default:
		return f.Kind.Name()
	}
}
