package components

import (
	"fmt"
	"slices"

	"nishiki/assets"
	"nishiki/internal/game/catalogue"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/show"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
)

// Unlockings is on the Garden.
var Unlockings = register[Unlocks]("nishiki.unlocks", Spec{Saved: true, Snapshot: OnChange})

// Species is a species of plant, a kind of item or a kind of guest, as the catalogue lists it.
type Species = catalogue.Species

// Unlocks is what the player has added to the species that are open from the start. Nothing ever leaves it.
type Unlocks struct {
	Species []Species // the oldest first. A change makes a new slice.
	// Counted is false until a garden that is older than the catalogue has been given what it owns.
	Counted bool
}

// Unlocked reports whether the player may have as many of a thing's species as they like. It works in both worlds.
func Unlocked(w *World, thing *Thing) bool {
	species, listed := SpeciesOf(thing)
	return listed && SpeciesUnlocked(w, species)
}

// SpeciesUnlocked is Unlocked for a species.
func SpeciesUnlocked(w *World, species Species) bool {
	unlocks := ecs.Peek(Unlockings, w, Garden)
	return unlocks != nil && slices.Contains(unlocks.Species, species) || LockOf(w, species) == catalogue.Lock{}
}

// LockOf is what unlocks a species. One whose challenge or show a mod has taken away has no lock.
func LockOf(w *World, species Species) catalogue.Lock {
	book := BookOf(w)
	lock := book.Catalogue.LockOf(species)
	if book.Find(lock.Challenge) == nil && LadderOf(w).Find(lock.Show) == nil {
		return catalogue.Lock{}
	}
	return lock
}

// AwardFor is the least award that opens the lock of a show.
func AwardFor(lock catalogue.Lock) Award {
	return [...]Award{show.ThirdPlace, show.FirstPlace, show.BestInShow}[slices.Index(catalogue.Prizes, lock.Prize)]
}

// SpeciesOf reports false for koi, eggs and guests that are not in the catalogue.
func SpeciesOf(thing *Thing) (species Species, listed bool) {
	switch thing.Kind {
	case PlantCard:
		return catalogue.Plant(thing.Plant.Species), thing.Plant.Species.Known()
	case ItemCard:
		return catalogue.Item(thing.Item.Kind), thing.Item.Kind.Known()
	default:
		return Species{Kind: string(thing.Kind)}, thing.Kind.sort().InCatalogue
	}
}

// SpeciesLabel is what a species is called, in the player's language.
func SpeciesLabel(species Species) string { return SpeciesMessage(species).String() }

// SpeciesMessage is SpeciesLabel, to be worded later.
func SpeciesMessage(species Species) fmt.Stringer {
	switch kind := CardKind(species.Kind); kind {
	case PlantCard:
		return plant.Species(species.Number).Message()
	case ItemCard:
		return item.Kind(species.Number).Message()
	default:
		return assets.Named("things.kind.", string(kind))
	}
}

// CatalogueGroups lists every species under its heading, mods' too.
func CatalogueGroups(book *challenge.Book) []catalogue.Group {
	var guests []catalogue.Guest
	for _, kind := range cardKinds {
		if kind.sort().InCatalogue {
			guests = append(guests, catalogue.Guest{Kind: string(kind), Group: kind.sort().Group})
		}
	}
	return book.Catalogue.Groups(guests)
}

// SpeciesUnlock is the event of species joining the catalogue.
type SpeciesUnlock struct{ Species []Species }

// OneOf is a new thing of a species in the catalogue.
func OneOf(species Species, seed uint32) Thing {
	kind := CardKind(species.Kind)
	if kind.TakesGuests() {
		return Thing{Kind: kind, Guest: Guest{Kind: kind, Seed: seed, Size: 1}}
	}
	return FromCatalogue(kind, species.Number, seed)
}

// Sample is the thing that stands for its species in pictures and lists.
func Sample(species Species) Thing {
	const seed = 7
	return OneOf(species, seed)
}

// Deal puts a new card of an unlocked species in the hand.
type Deal struct{ Species Species }

// CommandName is "nishiki.deal".
func (Deal) CommandName() string { return "nishiki.deal" }
