package ledger

import (
	"maps"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
)

// sparse reads a component that only some cards have.
type sparse[T any] struct {
	query  *c.Query
	values []*T
}

// fill gives each entry that has the component its value. The entries are in order of ID.
func (s *sparse[T]) fill(w *c.World, component *c.Type[T], entries []Entry, set func(*Entry, T)) {
	if s.query == nil {
		s.query = w.Query(c.Has(c.Cards), component.Into(&s.values))
	}
	at := 0
	for n, id := range s.query.Refresh() {
		for at < len(entries) && entries[at].ID < id {
			at++
		}
		if at < len(entries) && entries[at].ID == id {
			set(&entries[at], *s.values[n])
		}
	}
}

// TagCount is how many entries outside the bin have a tag.
type TagCount struct {
	Name  string
	Count int
}

// countTags lists the tags in some lists, in order of name. Few lists differ, however many koi there are.
func countTags(lists map[c.TagList]int) (tags []TagCount) {
	counts := map[string]int{}
	for list, count := range lists {
		for _, tag := range list.All() {
			counts[tag] += count
		}
	}
	for _, tag := range slices.SortedStableFunc(slices.Values(slices.Sorted(maps.Keys(counts))), assets.Collator().CompareString) {
		tags = append(tags, TagCount{tag, counts[tag]})
	}
	return tags
}

// gatherKnownTags finds the tags that anything has, on a card or in the garden.
func (l *Ledger) gatherKnownTags(w *c.World) {
	if l.taggedInGarden == nil {
		l.taggedInGarden = w.Query(c.Tags.Into(&l.gardenTags), c.Lacks(c.Passers))
	}
	lists := map[c.TagList]int{}
	for n := range l.taggedInGarden.Refresh() {
		lists[*l.gardenTags[n]]++
	}
	for _, tag := range l.Tags {
		lists[c.TagList(tag.Name)] += tag.Count
	}
	l.KnownTags = countTags(lists)
}
