package moddata

import (
	"slices"
	"strings"

	"nishiki/internal/lib/ecs"
)

// Reconciled is what came of bringing a world into line with the mods that are here.
type Reconciled struct {
	// Cards have gained genes, so their faces are out of date.
	Cards []ecs.ID
	// Regened are the koi, in the water or on cards, whose alleles a mod has set.
	Regened []ecs.ID
	// Warnings are for the player.
	Warnings []string
}

// CardKinds names the kinds of card that mods have added.
type CardKinds struct {
	Present  []string
	Orphaned []string // the garden has things of these, and no mod here registers them
}

// Reconcile fits a garden that has just been opened to the mods, which may have come, gone or changed since it was saved.
func Reconcile(w *ecs.World, kinds CardKinds) (r Reconciled) {
	for _, id := range sortedHolders(w, Extras) {
		Unpack(w, id)
	}
	for _, id := range sortedHolders(w, asideData) {
		TakeBack(w, id)
	}
	if len(genes) > 0 {
		for _, id := range ecs.All(w) {
			r.fix(w, id)
		}
	}
	statuses.Of(w).reconciled = ecs.LastID(w)
	r.Warnings = append(recordMods(w, kinds), takeComplaints(w)...)
	return r
}

// ReconcileNew is Reconcile for the entities that were made since the last call of either.
func ReconcileNew(w *ecs.World) (r Reconciled) {
	for id := statuses.Of(w).reconciled + 1; len(genes) > 0 && id <= ecs.LastID(w); id++ {
		r.fix(w, id)
	}
	statuses.Of(w).reconciled = ecs.LastID(w)
	r.Regened, statuses.Of(w).regened = statuses.Of(w).regened, nil
	r.Warnings = takeComplaints(w)
	return r
}

func (r *Reconciled) fix(w *ecs.World, id ecs.ID) {
	changed := fixGenes(w, id)
	if changed && ecs.IsParked(w, id) {
		r.Cards = append(r.Cards, id)
	}
}

func sortedHolders(w *ecs.World, component ecs.Component) []ecs.ID {
	return slices.Sorted(slices.Values(w.Holders(component)))
}

func joinNames(names []string) string { return strings.Join(sortedSet(names), ", ") }
