package ecs

import "github.com/yohamta/donburi"

// slabLength is how many dense components are allocated together.
const slabLength = 512

// slab hands out the places of one component in one world. Donburi allocates each on its own, which scatters
// them among other objects, and a walk over many then waits for memory at every step.
//
// Places are used again, because donburi keeps stale pointers, each of which would hold on to a whole slab.
type slab[T any] struct {
	fresh []T
	free  []*T
	left  []*T // since the last recycle. A query may still list them.
}

type placer interface {
	place(e *donburi.Entry, component donburi.IComponentType)
	leave(e *donburi.Entry, component donburi.IComponentType)
	recycle()
}

func (s *slab[T]) place(e *donburi.Entry, component donburi.IComponentType) {
	if last := len(s.free) - 1; last >= 0 {
		donburi.Set(e, component, s.free[last])
		s.free = s.free[:last]
		return
	}
	if len(s.fresh) == 0 {
		s.fresh = make([]T, slabLength)
	}
	donburi.Set(e, component, &s.fresh[0])
	s.fresh = s.fresh[1:]
}

func (s *slab[T]) leave(e *donburi.Entry, component donburi.IComponentType) {
	s.left = append(s.left, donburi.Get[T](e, component))
}

func (s *slab[T]) recycle() {
	var zero T
	for _, place := range s.left {
		*place = zero // it may point to something large
	}
	s.free, s.left = append(s.free, s.left...), s.left[:0]
}

// newSlabs makes a world's slabs for the components that are Dense.
func newSlabs() map[donburi.IComponentType]placer {
	slabs := map[donburi.IComponentType]placer{}
	for _, component := range registry {
		if component.Spec().Dense {
			component.addSlabs(slabs)
		}
	}
	return slabs
}

func (t *Type[T]) addSlabs(slabs map[donburi.IComponentType]placer) {
	slabs[t.single] = &(slab[T]{})
	if t.pair != nil {
		slabs[t.pair] = &slab[Pair[T]]{}
	}
}

// settle moves a component that was just added into its slab, if it has one.
func (w *World) settle(e *donburi.Entry, component donburi.IComponentType) {
	if s := w.slabs[component]; s != nil {
		s.place(e, component)
	}
}

// vacate gives up the place of a component that is about to be removed.
func (w *World) vacate(e *donburi.Entry, component donburi.IComponentType) {
	delete(w.unshared, e.Component(component))
	if s := w.slabs[component]; s != nil {
		s.leave(e, component)
	}
}

// recycle is for between ticks, when no loop over a query is under way.
func (w *World) recycle() {
	for _, s := range w.slabs {
		s.recycle()
	}
}
