package ledger

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	c "nishiki/components"
	"nishiki/internal/game/cardsort"
)

// Scope is some of the cards: those in a folder, or all the cards or favourites outside the bin.
type Scope struct {
	Folder          c.FolderID
	All, Favourites bool
}

// Collects reports whether its cards come from many folders.
func (s Scope) Collects() bool { return s.All || s.Favourites }

// View is a scope of the ledger, sorted and narrowed down. Change its fields at will.
type View struct {
	Scope    Scope
	Property c.Property
	Falling  bool
	Search   string

	keep      func(*c.Face) bool
	sortedFor sorting
	sorted    []*Entry
	searched  string
	fresh     bool // shown is what the search and the filter leave of sorted
	shown     []*Entry
	varieties []string
}

// sorting is all that the sorted list depends on.
type sorting struct {
	version  int
	scope    Scope
	deep     bool
	property string
	falling  bool
}

// Filter keeps only some cards, or all if keep is nil.
func (v *View) Filter(keep func(*c.Face) bool) { v.keep, v.fresh = keep, false }

// Narrowed reports whether there is a search or a filter. Those reach into the folders in a folder as well.
func (v *View) Narrowed() bool { return v.keep != nil || strings.TrimSpace(v.Search) != "" }

// Cards is what the view shows.
func (v *View) Cards(l *Ledger) []*Entry {
	if now := (sorting{l.Version, v.Scope, v.Narrowed(), v.Property.Key, v.Falling}); now != v.sortedFor {
		v.sortedFor, v.fresh = now, false
		v.sort(l)
	}
	if !v.Narrowed() {
		return v.sorted
	}
	if !v.fresh || v.searched != v.Search {
		v.fresh = true
		v.searched = v.Search
		v.shown = v.shown[:0]
		search := newSearch(v.Search)
		for _, e := range v.sorted {
			if (v.keep == nil || v.keep(e.Face)) && (len(search.words) == 0 || search.finds(e.Face)) {
				v.shown = append(v.shown, e)
			}
		}
	}
	return v.shown
}

// each visits the cards in the scope.
func (v *View) each(l *Ledger, deep bool, visit func(at int, e *Entry)) {
	inside := map[c.FolderID]bool{v.Scope.Folder: true}
	for _, f := range l.Library.Folders {
		if deep && l.Library.Within(f.ID, v.Scope.Folder) {
			inside[f.ID] = true
		}
	}
	for at := range l.all {
		if e := &l.all[at]; v.Scope.Collects() && e.Folder != c.Bin &&
			(v.Scope.All || e.Favourite) || !v.Scope.Collects() && inside[e.Folder] {
			visit(at, e)
		}
	}
}

func (v *View) sort(l *Ledger) {
	cards := make([]c.Listed, 0, len(l.all))
	v.each(l, v.sortedFor.deep, func(at int, e *Entry) {
		cards = append(cards, c.Listed{ID: c.ID(at), Card: e.Card, Face: e.Face}) // its index finds it again with no search
	})
	v.sorted, v.varieties = v.sorted[:0], nil
	for _, card := range cardsort.Sorted(v.Property, cards, v.Falling) {
		v.sorted = append(v.sorted, &l.all[card.ID])
	}
}

// Varieties lists those that a filter could find, the commonest first.
func (v *View) Varieties(l *Ledger) []string {
	v.Cards(l)
	if v.varieties == nil {
		counts := map[string]int{}
		v.each(l, true, func(_ int, e *Entry) { counts[e.Face.Looks.Variety]++ })
		delete(counts, "")
		v.varieties = slices.AppendSeq([]string{}, maps.Keys(counts))
		slices.SortFunc(v.varieties, func(a, b string) int { return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b)) })
	}
	return v.varieties
}
