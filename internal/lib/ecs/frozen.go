package ecs

import (
	"unsafe"

	"github.com/yohamta/donburi"
)

// Freeze makes the render world replace an OnChange component that has changed, and never write to it. A pointer to it may
// then be kept, and read by any thread. It suits large values that hardly ever change.
//
// The two worlds share such a value, until the simulation hands out a pointer that may be written through. Peek does not.
func Freeze[T comparable](t *Type[T]) *Type[T] {
	t.equal = func(a, b *T) bool { return *a == *b }
	return t
}

func (t *Type[T]) frozen() bool { return t.equal != nil }

// writable is an entity's component, which the render world does not share and never will.
func (t *Type[T]) writable(w *World, e *donburi.Entry) *T {
	value := t.in(w, e)
	if !t.frozen() || w.isRenderWorld || w.unshared[unsafe.Pointer(value)] {
		return value
	}
	value = new(*value)
	t.single.Set(e, value)
	w.unshared[unsafe.Pointer(value)] = true
	return value
}

// mirrorFrozen gives the render world the simulation's value, or a copy if that may be written to.
func (t *Type[T]) mirrorFrozen(sim *World, from, to *donburi.Entry) {
	value := t.single.Get(from)
	if sim.unshared[unsafe.Pointer(value)] {
		value = new(*value)
	}
	t.single.Set(to, value)
}
