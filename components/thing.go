package components

import (
	"nishiki/internal/game/moddata"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/genome"
	"nishiki/procgen/item"
	"nishiki/procgen/koicode"
	"nishiki/procgen/plant"
	"nishiki/procgen/variety"
)

// Thing is all that travels of a koi, a clutch, a plant, an item or a guest. The fields of other kinds are zero.
// What differs from kind to kind is in its Sort.
type Thing struct {
	Kind CardKind

	Name     string            // of a koi
	Genes    genome.Koi        // of a koi
	AgeS     uint32            // of a koi, or of eggs
	Pedigree *koicode.Pedigree // of a koi, or of eggs; never nil for those
	Brood    *Brood            // of eggs
	Plant    plant.Plant
	Item     item.Item
	Guest    Guest
	Extras   koicode.Extras // what mods have added
	Twin     uint32         // see Twins
	Ribbons  Ribbons        // of a koi
}

// ThingOf describes an entity, whether it is in the garden or a card. It reports false for one of no such kind.
func ThingOf(w *World, id ID) (Thing, bool) {
	thing, known := plainThing(w, id)
	thing.Extras, _ = moddata.Pack(w, id)
	return thing, known
}

// plainThing is ThingOf without what mods have added.
func plainThing(w *World, id ID) (Thing, bool) {
	var nowS float64
	if card := ecs.Peek(Cards, w, id); card != nil {
		nowS = card.SinceS
	} else {
		nowS = ecs.Peek(Clocks, w, Garden).Seconds
	}
	for _, form := range forms {
		if thing, is := form.read(w, id, nowS); is {
			thing.Twin = twinOf(w, id)
			return thing, true
		}
	}
	return Thing{}, false
}

// ThingWithoutMods is ThingOf without the cost of packing what mods have added.
func ThingWithoutMods(w *World, id ID) (Thing, bool) { return plainThing(w, id) }

// KindOf is an entity's kind, whether it is in the garden or a card. It is empty for one that is no thing.
func KindOf(w *World, id ID) CardKind {
	thing, _ := plainThing(w, id)
	return thing.Kind
}

// wholeSeconds is an age as a Thing holds it.
func wholeSeconds(ageS float64) uint32 { return uint32(min(max(ageS+1e-3, 0), 1<<32-1)) }

// Called is a koi's name, or what any other thing is called, in the player's language.
func (t *Thing) Called() string { return t.form().called(t) }

// Parts are the components of a new entity that is this thing, at some time on the garden's clock. They give it no place.
func (t *Thing) Parts(nowS float64, life *Breeding) []Part {
	parts := t.form().parts(t, nowS-float64(t.AgeS), life)
	if t.Extras != "" {
		parts = append(parts, moddata.Extras.With(t.Extras))
	}
	if t.Twin > 0 {
		parts = append(parts, Twins.With(t.Twin))
	}
	return parts
}

// Measure is the size and the rarity on the thing's card. A koi's rarity is that of its looks, and is not given here.
func (t *Thing) Measure(life *Breeding) (sizeM float32, rarity variety.Rarity) {
	return t.form().measure(t, life)
}

// Depths are the least and most Shore.Distance at which a plant, an item or a guest can stand.
func (t *Thing) Depths() (leastM, mostM float32) {
	if depths := t.form().depths; depths != nil {
		return depths(t)
	}
	return t.Kind.sort().LeastM, t.Kind.sort().MostM
}

// IsGuest reports whether the thing is of a kind that RegisterSort added.
func (t *Thing) IsGuest() bool { return t.Guest.Kind != "" }

// Carried is a mod's component as the thing holds it. Type.Of reads it.
func (t *Thing) Carried(component string) (data []byte, has bool) {
	for name, data := range t.Extras.All() {
		if name == component {
			return data, true
		}
	}
	return nil, false
}

// Encode is the thing as a card's code holds it, but for its twin number and its ribbons.
func (t *Thing) Encode() koicode.Card {
	card := t.form().encode(t)
	card.Extras = t.Extras
	return card
}

// DecodeThing undoes Thing.Encode.
func DecodeThing(card koicode.Card) Thing {
	for _, form := range forms {
		if thing, is := form.decode(card); is {
			thing.Extras = card.Extras
			return thing
		}
	}
	return Thing{}
}

func (t *Thing) form() *form { return t.Kind.sort().form }
