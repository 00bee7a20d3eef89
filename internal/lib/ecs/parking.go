package ecs

import "github.com/yohamta/donburi"

// parking marks entities that are put away. It is nil until SetParking.
var parking Component

// SetParking chooses the component that parks an entity, and returns it. Call it once, in a package-level variable.
// The component must be OnChange, so that both worlds skip the same entities.
func SetParking[T any](t *Type[T]) *Type[T] {
	parking = t
	return t
}

func isParked(w *World, e *donburi.Entry) bool {
	return parking != nil && e.HasComponent(parking.stored(w))
}

// IsParked reports whether an entity is put away.
func IsParked(w *World, id ID) bool {
	e := w.entry(id)
	return e != nil && isParked(w, e)
}

// RemoveActiveOnly takes from an entity every component that a parked one does not have.
func RemoveActiveOnly(w *World, id ID) {
	for _, component := range registry {
		if component.Spec().ActiveOnly {
			component.Remove(w, id)
		}
	}
}
