package components

import (
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/internal/lib/names"
	"nishiki/procgen/genome"
	"nishiki/procgen/item"
	"nishiki/procgen/koicode"
	"nishiki/procgen/plant"
)

// CardKind is what sort of thing a card holds.
type CardKind string

// The kinds of card.
const (
	KoiCard   CardKind = "koi"
	EggCard   CardKind = "egg"
	PlantCard CardKind = "plant"
	ItemCard  CardKind = "item"
)

// Thing is all that travels of a koi, a clutch, a plant, an item or a guest. The fields of other kinds are zero.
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
}

// ThingOf describes an entity, whether it is in the garden or a card. It reports false for one of no such kind.
func ThingOf(w *World, id ID) (Thing, bool) {
	thing, known := plainThing(w, id)
	thing.Extras, _ = luggage(w, id)
	return thing, known
}

// plainThing is ThingOf without what mods have added.
func plainThing(w *World, id ID) (Thing, bool) {
	thing, known := thingByKind(w, id)
	thing.Twin = TwinOf(w, id)
	return thing, known
}

func thingByKind(w *World, id ID) (Thing, bool) {
	nowS := Clocks.Get(w, Garden).Seconds
	if card := Cards.Get(w, id); card != nil {
		nowS = card.SinceS
	}
	age := func(sinceS float64) uint32 { return uint32(min(max(nowS-sinceS+1e-3, 0), 1<<32-1)) }
	if genes := Genes.Get(w, id); genes != nil {
		who := Identities.Get(w, id)
		return Thing{Kind: KoiCard, Name: who.Name, Genes: *genes, AgeS: age(Lives.Get(w, id).BornS), Pedigree: who.Pedigree}, true
	}
	if eggs := Clutches.Get(w, id); eggs != nil {
		return Thing{Kind: EggCard, AgeS: age(eggs.LaidS), Pedigree: eggs.Pedigree, Brood: eggs.Brood}, true
	}
	if p := Plants.Get(w, id); p != nil {
		return Thing{Kind: PlantCard, Plant: *p}, true
	}
	if i := Items.Get(w, id); i != nil {
		return Thing{Kind: ItemCard, Item: *i}, true
	}
	if g := Guests.Get(w, id); g != nil {
		return Thing{Kind: g.Kind, Guest: *g}, true
	}
	return Thing{}, false
}

// KoiThing is the koi of a code.
func KoiThing(r koicode.Record) Thing {
	return Thing{Kind: KoiCard, Name: r.Name, Genes: r.Koi, AgeS: r.AgeS, Pedigree: &r.Pedigree}
}

// Record is a koi as its code holds it.
func (t *Thing) Record() koicode.Record {
	return koicode.Record{Koi: t.Genes, Name: t.Name, AgeS: t.AgeS, Pedigree: *t.Pedigree}
}

// Called is a koi's name, or what any other thing is called.
func (t *Thing) Called() string {
	key := func(name string) string { return strings.ReplaceAll(name, " ", "_") }
	switch t.Kind {
	case EggCard:
		return assets.Count("things.eggs", t.Brood.Eggs)
	case PlantCard:
		return assets.Say("things.plant." + key(t.Plant.Species.String()))
	case ItemCard:
		return assets.Say("things.item." + key(t.Item.Kind.String()))
	case KoiCard:
		return t.Name
	default:
		return t.Kind.Name()
	}
}

// Name is what the player reads. The kind of an absent mod has no phrase.
func (k CardKind) Name() string {
	if !slices.Contains(cardKinds, k) {
		return names.Capital(strings.ReplaceAll(string(k), "_", " "))
	}
	return assets.Say("things.kind." + string(k))
}

// IsGuest reports whether the thing is of a mod's kind.
func (t *Thing) IsGuest() bool { return t.Guest.Kind != "" }

// Depths are the least and most Shore.Distance at which a plant, an item or a guest can stand.
func (t *Thing) Depths() (leastM, mostM float32) {
	if t.Kind == PlantCard {
		return t.Plant.Species.Depths()
	}
	sort, _ := t.Guest.Sort()
	return sort.LeastM, sort.MostM
}
