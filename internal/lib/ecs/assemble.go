package ecs

import "reflect"

// This file is for code that builds a world from a file, without knowing the components' types.

// TypeOf is the Go type of a component's values.
func TypeOf(c Component) reflect.Type { return c.valueType() }

// PartOf is Type.With for a value of the component's TypeOf.
func PartOf(c Component, value reflect.Value) Part { return c.part(value) }

// SetValue is Type.Set for a value of the component's TypeOf.
func SetValue(c Component, w *World, id ID, value reflect.Value) { c.set(w, id, value) }

// IsNote reports whether a component was added by RegisterNote.
func IsNote(c Component) bool { return c.Spec().Saved && !c.hashed() }

// SkipTo leaves out the IDs up to one, so that the next entity gets the one after it.
func SkipTo(w *World, id ID) { w.lastID = max(w.lastID, id) }

func (t *Type[T]) valueType() reflect.Type { return reflect.TypeFor[T]() }

func (t *Type[T]) part(value reflect.Value) Part { return t.With(value.Interface().(T)) }

func (t *Type[T]) set(w *World, id ID, value reflect.Value) { t.Set(w, id, value.Interface().(T)) }
