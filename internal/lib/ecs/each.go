package ecs

import "slices"

// loopKey finds the query that a world keeps for Each.
type loopKey [3]Component

// loop is a kept query with its slices.
type loop[A, B, C any] struct {
	query *Query
	a     []*A
	b     []*B
	c     []*C
	busy  bool
}

// Each calls visit with every entity that has a component, in order of ID. It skips parked entities.
// visit may write through its pointer, and may create, change and destroy entities.
func Each[A any](w *World, a *Type[A], visit func(ID, *A)) {
	Each3(w, a, a, a, func(id ID, value, _, _ *A) { visit(id, value) })
}

// Each2 is Each for entities with two components.
func Each2[A, B any](w *World, a *Type[A], b *Type[B], visit func(ID, *A, *B)) {
	Each3(w, a, b, b, func(id ID, first *A, second, _ *B) { visit(id, first, second) })
}

// Each3 is Each for entities with three components.
func Each3[A, B, C any](w *World, a *Type[A], b *Type[B], c *Type[C], visit func(ID, *A, *B, *C)) {
	key := loopKey{a, b, c}
	l, kept := w.loops[key].(*loop[A, B, C])
	if !kept || l.busy { // a loop inside itself needs slices of its own
		l = &loop[A, B, C]{}
		l.query = w.newQuery(a.Into(&l.a), b.Into(&l.b), c.Into(&l.c))
		w.loops[key] = l
	}
	l.busy = true
	defer func() { l.busy = false }()
	drawn := slices.DeleteFunc(key[:], func(c Component) bool { return c.Spec().Snapshot != OnChange })
	for i, id := range l.query.Refresh() {
		first, second, third := l.a[i], l.b[i], l.c[i]
		if !l.query.isCurrent() { // an earlier visit has changed some entity's components
			if !l.query.matches(w.entry(id)) {
				continue
			}
			first = Peek(a, w, id)
			second = Peek(b, w, id)
			third = Peek(c, w, id)
		}
		visit(id, first, second, third)
		for _, component := range drawn {
			w.markValue(component, id)
		}
	}
}
