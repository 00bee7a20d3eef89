package ecs

import "reflect"

// Moment is the render world at the instant that a frame draws, which lies between two ticks.
type Moment struct {
	World *World
	// Blend runs from 0 at the older tick to 1 at the newer, and may go a little past either.
	Blend float32
}

// At is a component at a moment, and whether the entity has it there. The floats of an EveryTick component are
// interpolated, in nested structs and arrays too, and the rest is the newer tick's. A phase should therefore rise and not wrap.
func (t *Type[T]) At(m Moment, id ID) (value T, has bool) {
	newer := t.Get(m.World, id)
	if newer == nil {
		return value, false
	}
	value = *newer
	if t.paired(m.World) {
		interpolate(reflect.ValueOf(&value).Elem(), reflect.ValueOf(&t.pair.Get(m.World.entry(id)).Before).Elem(), float64(m.Blend))
	}
	return value, true
}

func interpolate(newer, older reflect.Value, blend float64) {
	switch {
	case newer.CanFloat() && newer.CanSet():
		newer.SetFloat(older.Float() + (newer.Float()-older.Float())*blend)
	case newer.Kind() == reflect.Struct:
		for i := range newer.NumField() {
			interpolate(newer.Field(i), older.Field(i), blend)
		}
	case newer.Kind() == reflect.Array:
		for i := range newer.Len() {
			interpolate(newer.Index(i), older.Index(i), blend)
		}
	}
}
