// Package ledger is the interface's own list of the cards: what lies where, what is chosen, and the order to show
// it in. It does work for each card only when something has changed, so that a frame costs the same with any number.
package ledger

import (
	"cmp"
	"slices"
	"sort"

	c "nishiki/components"
)

// Entry is one card. A pointer to one is good until the ledger next changes.
type Entry struct {
	ID c.ID
	c.Card
	Face    *c.Face
	Tags    c.TagList
	Parents c.Parentage // zero unless it was bred in this garden
	Chosen  bool
}

// Ledger is a copy of the render world's cards and folders.
type Ledger struct {
	Library c.Library
	// Version rises whenever a card or folder changes.
	Version int
	// Hand is the cards in the hand, from left to right.
	Hand []*Entry
	// Kept and Favourites count the cards that are not in the bin.
	Kept, Favourites int
	// Tags are those of the entries outside the bin. KnownTags also has those of the things in the garden.
	Tags, KnownTags []TagCount

	all, previous []Entry // in order of ID
	counts        map[c.FolderID]int
	chosen        Pile
	anchor        c.ID // where a run of chosen cards starts

	query, taggedInGarden *c.Query
	cards                 []*c.Card
	faces                 []**c.Face
	gardenTags            []*c.TagList
	tags                  sparse[c.TagList]
	parents               sparse[c.Parentage]
}

// Read catches up with a world, and reports whether anything had changed.
func (l *Ledger) Read(w *c.World) bool {
	library := c.Libraries.Get(w, c.Garden)
	if library == nil {
		return false
	}
	if l.query == nil {
		l.query = w.Query(c.Cards.Into(&l.cards), c.Faces.Into(&l.faces))
	}
	ids := l.query.Refresh()
	if l.Version > 0 && library.Revision == l.Library.Revision && len(ids) == len(l.all) {
		return false
	}
	entries := slices.Grow(l.previous[:0], len(ids))
	for n, id := range ids {
		entries = append(entries, Entry{ID: id, Card: *l.cards[n], Face: *l.faces[n]})
	}
	l.tags.fill(w, c.Tags, entries, func(e *Entry, tags c.TagList) { e.Tags = tags })
	l.parents.fill(w, c.Parentages, entries, func(e *Entry, parents c.Parentage) { e.Parents = parents })
	l.Library = *library
	l.replace(entries)
	l.gatherKnownTags(w)
	return true
}

// replace takes new entries, in order of ID. The old ones become previous.
func (l *Ledger) replace(entries []Entry) {
	l.all, l.previous = entries, l.all
	l.Version++
	l.count()
	l.keepChosen(l.chosen.IDs)
}

func (l *Ledger) count() {
	l.counts = map[c.FolderID]int{}
	tagLists := map[c.TagList]int{}
	l.Hand, l.Favourites = l.Hand[:0], 0
	for n := range l.all {
		e := &l.all[n]
		l.counts[e.Folder]++
		if e.Folder == c.Hand {
			l.Hand = append(l.Hand, e)
		}
		if e.Favourite && e.Folder != c.Bin {
			l.Favourites++
		}
		if e.Tags != "" && e.Folder != c.Bin {
			tagLists[e.Tags]++
		}
	}
	l.Tags = countTags(tagLists)
	l.Kept = len(l.all) - l.counts[c.Bin]
	slices.SortFunc(l.Hand, func(a, b *Entry) int { return cmp.Or(cmp.Compare(a.Order, b.Order), cmp.Compare(a.ID, b.ID)) })
}

// Count is how many cards lie in a place itself, leaving out the folders in it.
func (l *Ledger) Count(place c.FolderID) int { return l.counts[place] }

// Find returns a card, or nil.
func (l *Ledger) Find(id c.ID) *Entry { return find(l.all, id) }

func find(entries []Entry, id c.ID) *Entry {
	if at, found := slices.BinarySearchFunc(entries, id, func(e Entry, id c.ID) int { return cmp.Compare(e.ID, id) }); found {
		return &entries[at]
	}
	return nil
}

// Newest is at most so many of the cards whose things were made last.
func (l *Ledger) Newest(count int) []Entry { return l.all[max(len(l.all)-count, 0):] }

// Best lists the cards with the least miss, leaving out the bin and those for which it is negative.
func (l *Ledger) Best(count int, miss func(*c.Face) float32) (best []Entry) {
	var misses []float32
	for _, e := range slices.Backward(l.all) {
		if its := miss(e.Face); e.Folder != c.Bin && its >= 0 && (len(best) < count || its < misses[count-1]) {
			at := sort.Search(len(misses), func(n int) bool { return misses[n] > its })
			best = slices.Insert(best, at, e)
			misses = slices.Insert(misses, at, its)
			best, misses = best[:min(len(best), count)], misses[:min(len(best), count)]
		}
	}
	return best
}
