package components

import (
	"cmp"
	"slices"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"
)

// Query keeps slices of pointers to the components of matching entities. Reading one costs 2 ns where a donburi
// lookup costs 30. Entities come in order of ID, so nothing that donburi reorders can change a result.
type Query struct {
	// IDs are the matching entities as of the last Refresh.
	IDs []ID

	world  *World
	terms  []Term
	filter filter.LayoutFilter
	search *donburi.Query
	seen   int // reshapings accounted for; -1 before the first Refresh
}

// Term is one condition of a query, and perhaps a slice to fill.
type Term struct {
	kind    Kind
	without bool
	insert  func(w *World, at int, e *donburi.Entry)
	remove  func(from, to int)
	moved   func(w *World, at int, e *donburi.Entry) bool
}

// Has matches entities with the component.
func Has(kind Kind) Term { return Term{kind: kind} }

// Lacks matches entities without the component.
func Lacks(kind Kind) Term { return Term{kind: kind, without: true} }

// Into matches entities with the component, and keeps column in step with the query's IDs.
func (t *Type[T]) Into(column *[]*T) Term { return gather(t, column, t.in) }

// PairsInto is Into for both states of an EveryTick component in the render world.
func (t *Type[T]) PairsInto(column *[]*Pair[T]) Term {
	return gather(t, column, func(_ *World, e *donburi.Entry) *Pair[T] { return t.pair.Get(e) })
}

func gather[T any](kind Kind, column *[]*T, get func(*World, *donburi.Entry) *T) Term {
	return Term{
		kind:   kind,
		insert: func(w *World, at int, e *donburi.Entry) { *column = slices.Insert(*column, at, get(w, e)) },
		remove: func(from, to int) { *column = slices.Delete(*column, from, to) },
		moved:  func(w *World, at int, e *donburi.Entry) bool { return (*column)[at] != get(w, e) },
	}
}

// Query makes a query, which passes over cards unless a term names Cards. Its owner calls Refresh before reading it.
func (w *World) Query(terms ...Term) *Query {
	q := &Query{world: w, seen: -1}
	if !slices.ContainsFunc(terms, func(t Term) bool { return t.kind == Cards }) {
		terms = append(slices.Clip(terms), Lacks(Cards))
	}
	var filters []filter.LayoutFilter
	for _, term := range terms {
		f := filter.Contains(term.kind.stored(w))
		if term.without {
			f = filter.Not(f)
		}
		filters = append(filters, f)
		if term.insert != nil {
			q.terms = append(q.terms, term)
		}
	}
	q.filter = filter.And(filters...)
	q.search = donburi.NewQuery(q.filter)
	return q
}

// Refresh brings the query up to date and returns its IDs. It costs nothing while no entity changes shape.
// The slices stay as they are until the next Refresh, so a loop over them may create, change and destroy entities.
func (q *Query) Refresh() []ID {
	w := q.world
	if q.seen < w.forgotten {
		q.gatherAll()
	} else {
		for _, id := range w.reshaped[q.seen-w.forgotten:] {
			q.reconsider(id)
		}
	}
	q.seen, w.visited = w.forgotten+len(w.reshaped), max(w.visited, len(q.IDs))
	return q.IDs
}

func (q *Query) gatherAll() {
	q.remove(0, len(q.IDs))
	type found struct {
		id ID
		e  *donburi.Entry
	}
	var entries []found
	q.search.Each(q.world.ecs, func(e *donburi.Entry) { entries = append(entries, found{*identity.Get(e), e}) })
	slices.SortFunc(entries, func(a, b found) int { return cmp.Compare(a.id, b.id) })
	for i, f := range entries {
		q.insert(i, f.e)
	}
}

func (q *Query) reconsider(id ID) {
	at, listed := slices.BinarySearch(q.IDs, id)
	e := q.world.entry(id)
	matches := e != nil && q.filter.MatchesLayout(e.Archetype().ComponentTypes())
	if listed && (!matches || q.stale(at, e)) {
		q.remove(at, at+1)
		listed = false
	}
	if matches && !listed {
		q.insert(at, e)
	}
}

// stale reports whether a component was removed and added again, which gives it a new address.
func (q *Query) stale(at int, e *donburi.Entry) bool {
	return slices.ContainsFunc(q.terms, func(t Term) bool { return t.moved(q.world, at, e) })
}

func (q *Query) insert(at int, e *donburi.Entry) {
	q.IDs = slices.Insert(q.IDs, at, *identity.Get(e))
	for _, term := range q.terms {
		term.insert(q.world, at, e)
	}
}

func (q *Query) remove(from, to int) {
	q.IDs = slices.Delete(q.IDs, from, to)
	for _, term := range q.terms {
		term.remove(from, to)
	}
}
