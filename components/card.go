package components

import (
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/appraisal"
	"nishiki/procgen/koilook"
	"nishiki/procgen/variety"
)

// A card is the very entity that was in the garden, with these added and with its place taken away. So it keeps
// every other component, a mod's too. Queries pass over cards unless one of their terms names Cards.
var (
	Cards = ecs.SetParking(register[Card]("card", Spec{Saved: true, Snapshot: OnChange}))
	// Phenotypes is on a koi's card, so that sorting grows no pattern.
	Phenotypes = register[variety.Phenotype]("phenotype", Spec{Saved: true})
	// Measures is on a koi's card for the same reason. It follows from the genes, and is taken again if it is missing or old.
	Measures = ecs.RegisterNote[appraisal.Measures]("nishiki.measures")
	Faces    = register[*Face]("face", Spec{Snapshot: OnChange})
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

	// The rest is of a koi.
	Looks    variety.Phenotype
	Measures appraisal.Measures
	Score    appraisal.Score // as it will be when full-grown
	Promise  appraisal.Range // what the player is shown of Score.Points
}

// Dye is one of a koi's Looks.Colors as it is drawn, which a mod's gene may have changed.
func (f *Face) Dye(n int) koilook.Dye { return f.GeneLook().Dye(&f.Genes, f.Looks.Colors[n]) }
