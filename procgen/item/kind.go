package item

import (
	"cmp"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/origin"
	"nishiki/procgen/internal/registry"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// Kind is the number of a registered sort of item.
type Kind uint8

// Definition is everything about a kind of item. Only Number, Name, Build and Footprint are required.
type Definition struct {
	// Number is stored in saves and card codes, so it must never change.
	Number Kind
	// Name is in small letters, such as "stepping stone". Challenges name the kind by it.
	Name string
	// Build makes a new model that stands at the origin. It runs on a worker, and must depend only on its arguments.
	// An item whose model has vertices that glow is a lamp.
	Build func(Specimen, *assets.Tuning) *model.Model
	// Footprint covers what an item of some size fills at the waterline, in metres.
	Footprint func(size float32) []Disc
	Rarity    variety.Rarity
	// Depths is where it can be put. Zero means anywhere.
	Depths Depths
	// Drawing is for a kind that the player draws with a stroke. It has its own Footprint, in place of the one above.
	Drawing Drawing

	// Colors names the colours that a player can choose, such as "vermilion". Each has the phrase things.color.NAME.
	// Saves store the index, so add only at the end.
	Colors []string
	// SizeIsRadius means that Item.Size is a radius in metres, and not a multiple of the usual size.
	SizeIsRadius bool
	// GiftSize is the Item.Size of one that a challenge gives. 0 means 1.
	GiftSize float32
	// Spout is the point from which a thin stream of water falls, at size 1. It is zero if the item pours none.
	Spout mgl32.Vec3
	// CatchM is the height, at size 1, of a bowl that catches the spout's water. It is 0 if the water falls to the ground.
	CatchM float32
	// Chutes are the sheets of water that fall from an item with some seed, at size 1.
	Chutes func(seed uint32) []model.Chute
	// Sound names a looping sound event that is heard near it.
	Sound string
	// Variant names a look that some seeds have and that has its own card phrases, such as "standing rock".
	// It returns "" for the usual look.
	Variant func(seed uint32) string
}

// Depths is a range of terrain.Shore.Distance, which is positive in water and negative on land.
type Depths struct{ LeastM, MostM float32 }

// anyDepthM is farther from the shore than any place in a garden.
const anyDepthM = 1000

// inland is the land that lies at least some way from water.
func inland(marginM float32) Depths { return Depths{LeastM: -anyDepthM, MostM: -marginM} }

var table = registry.Table[Kind, Definition]{What: "item kind", Phrases: "things.item."}

// Register adds a kind of item. Call it in a package-level variable.
// A mistake, such as a number that is taken, stops the game at its start with a message that says how to fix it.
func Register(d Definition) Kind {
	owner := origin.OwnerOf(origin.Caller())
	switch {
	case d.Build == nil:
		table.Refuse(owner, d.Name, "needs a Build function")
	case d.Footprint == nil && d.Drawing.Footprint == nil:
		table.Refuse(owner, d.Name, "needs a Footprint function")
	case d.Depths.LeastM > d.Depths.MostM:
		table.Refuse(owner, d.Name, "needs Depths with LeastM below MostM, or none to stand anywhere")
	case d.Rarity >= variety.RarityCount:
		table.Refuse(owner, d.Name, "needs a Rarity from variety.Common to variety.Legendary")
	default:
		table.Add(owner, d.Number, d.Name, d)
	}
	return d.Number
}

// AllKinds lists the registered kinds in order of number.
func AllKinds() []Kind { return table.All() }

// Known reports whether the kind is registered.
func (k Kind) Known() bool { return table.Has(k) }

// String returns the registered name.
func (k Kind) String() string { return table.Name(k) }

// Label is the name that players read: the phrase things.item.NAME, or else the registered name.
func (k Kind) Label() string { return table.Label(k) }

// Message is Label, to be worded later.
func (k Kind) Message() fmt.Stringer { return table.Message(k) }

// Colors names the colours that a player can choose. See [Definition].
func (k Kind) Colors() []string { return table.Get(k).Colors }

// Rarity is the rarity of its cards.
func (k Kind) Rarity() variety.Rarity { return table.Get(k).Rarity }

// Depths returns the least and most Shore.Distance at which it can be put. That is negative on land.
func (k Kind) Depths() (leastM, mostM float32) {
	depths := cmp.Or(table.Get(k).Depths, Depths{-anyDepthM, anyDepthM})
	return depths.LeastM, depths.MostM
}

// SizeIsRadius reports whether Item.Size is a radius in metres for this kind.
func (k Kind) SizeIsRadius() bool { return table.Get(k).SizeIsRadius }

// GiftSize is the Item.Size of one that a challenge gives.
func (k Kind) GiftSize() float32 { return cmp.Or(table.Get(k).GiftSize, 1) }

// Sound names the looping sound event that is heard near it, or is empty.
func (k Kind) Sound() string { return table.Get(k).Sound }
