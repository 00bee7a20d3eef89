package components

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

var (
	// HatchedBroods is on the Garden once a brood has hatched. It has the latest broods, the oldest first. A change makes a new slice.
	HatchedBroods = register[[]HatchedBrood]("nishiki.broods", Spec{Saved: true, Snapshot: OnChange})
	// Keepers is on a fry that the player has chosen to keep.
	Keepers = register[bool]("nishiki.kept", Spec{Saved: true, Snapshot: OnChange})
	// AwaitsPairing is on a new Garden until the player pairs two koi. Until then, none spawn by themselves.
	// It is also on the two koi that start in the breeding pond, until they have been paired or moved.
	AwaitsPairing = register[bool]("nishiki.awaits_pairing", Spec{Saved: true})
)

// BroodScreen is the Notice.Screen of the brood sheet, which turns to the brood of Notice.Koi.
const BroodScreen = "brood"

// HatchedBrood is one brood that has hatched.
type HatchedBrood struct {
	Number   int // counts from 1
	Parents  [2]string
	At       mgl32.Vec2
	HatchedS float64
	Fry      []Hatchling // the best first, once all have been judged
	Judged   int
}

// Hatchling is one fry of a brood, and what was notable about it when it hatched.
type Hatchling struct {
	Koi    ID
	Points uint8
	Mutant bool // it shows a colour that neither parent carries
	First  bool // it is the best of a variety that had never hatched in the garden
	Record bool // it beat the album's best of its variety
}

// Ready reports whether every fry has been judged.
func (h *HatchedBrood) Ready() bool { return h.Judged >= len(h.Fry) }

// Find is the index of a fry, or -1.
func (h *HatchedBrood) Find(koi ID) int {
	return slices.IndexFunc(h.Fry, func(fry Hatchling) bool { return fry.Koi == koi })
}

// Notable reports whether the fry has any mark.
func (h Hatchling) Notable() bool { return h.Mutant || h.First || h.Record }

// Fate is what the player decides for a fry.
type Fate uint8

// The fates.
const (
	KeepFry    Fate = iota // it stays where it is. One that was released comes back.
	ReleaseFry             // it goes down the stream
	CardFry                // it becomes a card in the hand
	MoveFry                // it goes to another pond
)

// Cull gives koi a fate, whichever they had before. It is always exactly one step for Undo, and makes no notice.
type Cull struct {
	Koi   []ID
	Fate  Fate
	Pond  mgl32.Vec2 // a place in the pond, for MoveFry
	Spare []ID       // those of Koi that are kept instead
}

// CommandName is "nishiki.cull".
func (Cull) CommandName() string { return "nishiki.cull" }
