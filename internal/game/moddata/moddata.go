// Package moddata keeps what mods have put on entities, whatever becomes of the mods: it trades that data, inherits
// genes, and fits a saved garden to the mods that are here now. docs/formats.md describes what it stores.
package moddata

import (
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/origin"
	"nishiki/procgen/koicode"
)

// Extras is what absent mods had added to a card that was traded. It stays with the thing until they are here.
var Extras = ecs.Register[koicode.Extras](origin.Game, "extras", ecs.Spec{Saved: true, Snapshot: ecs.OnChange})

// SeedsOf is the seed of a koi, or those of the parents of eggs. Other things have none.
// Package components sets it, as that package both defines koi and is built on this one.
var SeedsOf func(*ecs.World, ecs.ID) []uint32

// status is how far a world has been fitted to the mods.
type status struct {
	reconciled ecs.ID   // the last entity that has been
	absent     []string // the components that the save had, and no mod here has
	regened    []ecs.ID // the koi whose alleles a mod has set, until ReconcileNew
	complaints []complaint
	first      FirstValue
}

var statuses = ecs.NewResource[status](nil)
