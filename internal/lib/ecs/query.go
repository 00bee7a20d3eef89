package ecs

import (
	"cmp"
	"slices"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"
)

// Query keeps slices of pointers to the components of matching entities. Reading one costs 2 ns where a donburi
// lookup costs 30. Entities come in order of ID, so nothing that donburi reorders can change a result.
type Query struct {
	ids    []ID
	world  *World
	terms  []Term
	filter filter.LayoutFilter
	search *donburi.Query
	seen   int // structural changes accounted for; -1 before the first Refresh
}

// Term is one condition of a query, and perhaps a slice to fill.
type Term struct {
	component Component
	without   bool
	insert    func(w *World, at int, e *donburi.Entry)
	remove    func(from, to int)
	resize    func(capacity int)
	moved     func(w *World, at int, e *donburi.Entry) bool
}

// Has matches entities with the component.
func Has(component Component) Term { return Term{component: component} }

// Lacks matches entities without the component.
func Lacks(component Component) Term { return Term{component: component, without: true} }

// Into matches entities with the component, and keeps column in step with the IDs that the query's Refresh returns.
func (t *Type[T]) Into(column *[]*T) Term { return gather(t, column, t.writable) }

// PairsInto is Into for both states of an EveryTick component in the render world.
func (t *Type[T]) PairsInto(column *[]*Pair[T]) Term {
	return gather(t, column, func(_ *World, e *donburi.Entry) *Pair[T] { return t.pair.Get(e) })
}

func gather[T any](component Component, column *[]*T, get func(*World, *donburi.Entry) *T) Term {
	return Term{
		component: component,
		insert:    func(w *World, at int, e *donburi.Entry) { *column = slices.Insert(*column, at, get(w, e)) },
		remove:    func(from, to int) { *column = slices.Delete(*column, from, to) },
		resize:    func(capacity int) { *column = withCapacity(*column, capacity) },
		moved:     func(w *World, at int, e *donburi.Entry) bool { return (*column)[at] != get(w, e) },
	}
}

// Query makes a query. It skips parked entities unless a term names the parking component.
// Call Refresh before reading its slices. For a query that a mod's system makes as it starts, the schedule does that too.
func (w *World) Query(terms ...Term) *Query {
	q := w.newQuery(terms...)
	if w.newQueries != nil {
		*w.newQueries = append(*w.newQueries, q)
	}
	return q
}

// QueriesMadeBy calls a function, and returns the queries with slices that it made.
func QueriesMadeBy(w *World, call func()) (made []*Query) {
	w.newQueries = &made
	defer func() { w.newQueries = nil }()
	call()
	return slices.DeleteFunc(made, func(q *Query) bool { return len(q.terms) == 0 })
}

func (w *World) newQuery(terms ...Term) *Query {
	q := &Query{world: w, seen: -1}
	if parking != nil && !slices.ContainsFunc(terms, func(t Term) bool { return t.component == parking }) {
		terms = append(slices.Clip(terms), Lacks(parking))
	}
	var filters []filter.LayoutFilter
	for _, term := range terms {
		f := filter.Contains(term.component.stored(w))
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
	if q.seen < w.structuralDropped {
		q.gatherAll()
	} else {
		for _, id := range w.structuralLog[q.seen-w.structuralDropped:] {
			q.reconsider(id)
		}
	}
	if cap(q.ids) > keptCapacity && len(q.ids) < cap(q.ids)/4 {
		q.resize(2 * len(q.ids))
	}
	q.seen = w.structuralDropped + len(w.structuralLog)
	w.visited = max(w.visited, len(q.ids))
	return q.ids
}

func (q *Query) gatherAll() {
	q.remove(0, len(q.ids))
	type found struct {
		id ID
		e  *donburi.Entry
	}
	var entries []found
	q.search.Each(q.world.ecs, func(e *donburi.Entry) { entries = append(entries, found{*identity.Get(e), e}) })
	slices.SortFunc(entries, func(a, b found) int { return cmp.Compare(a.id, b.id) })
	if cap(q.ids) < len(entries) {
		q.resize(len(entries) + len(entries)/32)
	}
	for i, f := range entries {
		q.insert(i, f.e)
	}
}

func (q *Query) reconsider(id ID) {
	at, listed := slices.BinarySearch(q.ids, id)
	e := q.world.entry(id)
	matches := q.matches(e)
	if listed && (!matches || q.stale(at, e)) {
		q.remove(at, at+1)
		listed = false
	}
	if matches && !listed {
		q.insert(at, e)
	}
}

func (q *Query) matches(e *donburi.Entry) bool {
	return e != nil && q.filter.MatchesLayout(e.Archetype().ComponentTypes())
}

// isCurrent reports whether no entity has gained or lost a component since the last Refresh.
func (q *Query) isCurrent() bool {
	return q.seen == q.world.structuralDropped+len(q.world.structuralLog)
}

// stale reports whether a component was removed and added again, which gives it a new address.
func (q *Query) stale(at int, e *donburi.Entry) bool {
	return slices.ContainsFunc(q.terms, func(t Term) bool { return t.moved(q.world, at, e) })
}

func (q *Query) insert(at int, e *donburi.Entry) {
	q.ids = slices.Insert(q.ids, at, *identity.Get(e))
	for _, term := range q.terms {
		term.insert(q.world, at, e)
	}
}

func (q *Query) remove(from, to int) {
	q.ids = slices.Delete(q.ids, from, to)
	for _, term := range q.terms {
		term.remove(from, to)
	}
}

// keptCapacity is the most entities for which a query keeps room that it no longer needs. One that lists what waits for
// a worker holds every koi of a new garden, once.
const keptCapacity = 1024

func (q *Query) resize(capacity int) {
	q.ids = withCapacity(q.ids, capacity)
	for _, term := range q.terms {
		term.resize(capacity)
	}
}

func withCapacity[T any](s []T, capacity int) []T { return append(make([]T, 0, capacity), s...) }
