package components

import (
	"slices"
	"strings"

	"nishiki/assets"
)

// Reconciled is what came of bringing a world into line with the mods that are here.
type Reconciled struct {
	// Cards have gained genes, so their faces are out of date.
	Cards []ID
	// Warnings are for the player.
	Warnings []string
}

// Reconcile fits a garden that has just been opened to the mods, which may have come, gone or changed since it was saved.
func Reconcile(w *World) (r Reconciled) {
	for _, id := range sortedHolders(w, Extras) {
		Unpack(w, id)
	}
	var stillAside []string
	for _, id := range sortedHolders(w, asideData) {
		for _, entry := range takeBack(w, id) {
			// An older value that waits beside the one in use is no loss.
			if kind := kindCalled(entry.Name); kind != nil && !w.entry(id).HasComponent(kind.stored(w)) {
				stillAside = withName(stillAside, entry.Name)
			}
		}
	}
	w.unread = slices.DeleteFunc(w.unread, func(name string) bool { return !slices.Contains(stillAside, name) })
	if len(genes) > 0 {
		for _, id := range slices.Concat(sortedHolders(w, Genes), sortedHolders(w, Clutches)) {
			r.fix(w, id)
		}
	}
	w.reconciled = w.lastID
	r.Warnings = append(recordMods(w), unreadWarnings(w)...)
	return r
}

// ReconcileNew is Reconcile for the entities that were made since the last call of either.
func ReconcileNew(w *World) (r Reconciled) {
	for id := w.reconciled + 1; len(genes) > 0 && id <= w.lastID; id++ {
		r.fix(w, id)
	}
	w.reconciled = w.lastID
	r.Warnings = unreadWarnings(w)
	return r
}

func (r *Reconciled) fix(w *World, id ID) {
	changed := fixGenes(w, id)
	if changed && Cards.Get(w, id) != nil {
		r.Cards = append(r.Cards, id)
	}
}

func unreadWarnings(w *World) (warnings []string) {
	for _, name := range w.unread {
		warnings = append(warnings, assets.Say("mods.unread", kindCalled(name).owner(), name))
	}
	w.unread = nil
	return warnings
}

func sortedHolders(w *World, kind Kind) []ID { return slices.Sorted(slices.Values(w.Holders(kind))) }

func joinNames(names []string) string { return strings.Join(sortedSet(names), ", ") }
