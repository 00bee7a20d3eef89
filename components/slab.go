package components

import "github.com/yohamta/donburi"

// slabLength is how many dense components are allocated together. One that lives on keeps its whole slab.
const slabLength = 512

// slab hands out the places of one component in one world. Donburi allocates each on its own, which scatters
// them among other objects, and a walk over many then waits for memory at every step.
type slab[T any] struct{ free []T }

type placer interface {
	place(e *donburi.Entry, kind donburi.IComponentType)
}

func (s *slab[T]) place(e *donburi.Entry, kind donburi.IComponentType) {
	if len(s.free) == 0 {
		s.free = make([]T, slabLength)
	}
	donburi.Set(e, kind, &s.free[0])
	s.free = s.free[1:]
}

// newSlabs makes a world's slabs for the components that are Dense.
func newSlabs() map[donburi.IComponentType]placer {
	slabs := map[donburi.IComponentType]placer{}
	for _, kind := range kinds {
		if kind.Spec().Dense {
			kind.addSlabs(slabs)
		}
	}
	return slabs
}

func (t *Type[T]) addSlabs(slabs map[donburi.IComponentType]placer) {
	if slabs[t.single] = &(slab[T]{}); t.pair != nil {
		slabs[t.pair] = &slab[Pair[T]]{}
	}
}

// settle moves a component that was just added into its slab, if it has one.
func (w *World) settle(e *donburi.Entry, kind donburi.IComponentType) {
	if s := w.slabs[kind]; s != nil {
		s.place(e, kind)
	}
}
