package plant

import (
	"fmt"

	"nishiki/assets"
	"nishiki/internal/lib/origin"
	"nishiki/procgen/internal/registry"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// Species is the number of a registered kind of plant.
type Species uint8

// Definition is everything about a species. Only Number, Name, Build and Depths are required.
type Definition struct {
	// Number is stored in saves and card codes, so it must never change.
	Number Species
	// Name is in small letters, such as "water lily". Challenges name the species by it.
	Name string
	// Build makes a new model that stands at the origin. It runs on a worker, and must depend only on its arguments.
	Build  func(Specimen, *assets.Tuning) *model.Model
	Depths Depths
	Rarity variety.Rarity

	// Colors names the colours that a player can choose, such as "pale pink". Each has the phrase things.color.NAME.
	// Saves store the index, so add only at the end.
	Colors []string
	// Floats makes it ride on the waves.
	Floats bool
	// Submerged makes it grow under the water, where it is drawn beneath the koi.
	Submerged bool
	// Undergrowth is picked up only by the arranging tool. When its ground is dug away, it lies dormant and does not move.
	Undergrowth bool
	// WaterOnCard draws water under it on its card, in place of moss.
	WaterOnCard bool
	// Variant names a look that some seeds have and that has its own card phrases, such as "red maple".
	// It returns "" for the usual look.
	Variant func(seed uint32) string
	// Planting is needed only if package planting puts the species in new gardens.
	Planting Planting

	stock *stock // nil unless it can be crossed
}

// Depths is a range of terrain.Shore.Distance, which is positive in water and negative on land.
type Depths struct{ LeastM, MostM float32 }

// anyDepthM is farther from the shore than any place in a garden.
const anyDepthM = 1000

var onLand = Depths{LeastM: -anyDepthM, MostM: -0.1}

// Planting says how a new garden uses a species. Its lengths are for a plant of size 1.
type Planting struct {
	RoomM           float32 // the radius that is kept free around it
	Depths          Depths  // where it looks best
	HeightM, CrownM float32 // the height and the crown's radius of a tree that could hide a pond; else 0
}

var table = registry.Table[Species, Definition]{What: "plant species", Phrases: "things.plant."}

// Register adds a species. Call it in a package-level variable.
// A mistake, such as a number that is taken, stops the game at its start with a message that says how to fix it.
func Register(d Definition) Species {
	owner := origin.OwnerOf(origin.Caller())
	switch {
	case d.Build == nil:
		table.Refuse(owner, d.Name, "needs a Build function")
	case d.Depths.LeastM >= d.Depths.MostM:
		table.Refuse(owner, d.Name, "needs Depths with LeastM below MostM, such as -1000 and -0.1 for land")
	case d.Rarity >= variety.RarityCount:
		table.Refuse(owner, d.Name, "needs a Rarity from variety.Common to variety.Legendary")
	default:
		table.Add(owner, d.Number, d.Name, d)
	}
	return d.Number
}

// AllSpecies lists the registered species in order of number.
func AllSpecies() []Species { return table.All() }

// Known reports whether the species is registered.
func (s Species) Known() bool { return table.Has(s) }

// String returns the registered name.
func (s Species) String() string { return table.Name(s) }

// Label is the name that players read: the phrase things.plant.NAME, or else the registered name.
func (s Species) Label() string { return table.Label(s) }

// Message is Label, to be worded later.
func (s Species) Message() fmt.Stringer { return table.Message(s) }

// Colors names the colours that a player can choose. See [Definition].
func (s Species) Colors() []string { return table.Get(s).Colors }

// Rarity is the rarity of its cards.
func (s Species) Rarity() variety.Rarity { return table.Get(s).Rarity }

// Depths returns the least and most Shore.Distance at which it can stand. That is negative on land.
func (s Species) Depths() (leastM, mostM float32) {
	depths := table.Get(s).Depths
	return depths.LeastM, depths.MostM
}

// Undergrowth reports whether it is low ground cover. See [Definition].
func (s Species) Undergrowth() bool { return table.Get(s).Undergrowth }

// WaterOnCard reports whether its card shows it in water.
func (s Species) WaterOnCard() bool { return table.Get(s).WaterOnCard }

// Planting says how a new garden uses it.
func (s Species) Planting() Planting { return table.Get(s).Planting }
