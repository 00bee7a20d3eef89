package ecs

import (
	"bytes"
	"encoding/json"

	"nishiki/internal/lib/exact"
	"nishiki/internal/lib/origin"
)

// A component's portable form is JSON, which is short, and which another version of its mod can read.

// ExactMark begins data in the form of package exact, which is for what encoding/json refuses, such as NaN.
const ExactMark = "~"

// Travels reports whether a component goes with its entity to other players, in its portable form.
func Travels(c Component) bool {
	return c != nil && c.Owner() != origin.Game && c.Spec().Saved && !c.Spec().Stays
}

// Pack is the portable form of an entity's component, if the entity has it.
func Pack(c Component, w *World, id ID) (data []byte, has bool) { return c.pack(w, id) }

// Unpack gives an entity a component from its portable form. It reports false if that cannot be read.
func Unpack(c Component, w *World, id ID, data []byte) bool { return c.unpack(w, id, data) }

// Carrier is something that holds components in their portable form, such as a traded thing.
type Carrier interface {
	Carried(component string) (data []byte, has bool)
}

// Of is the component as a carrier holds it, and whether it does.
func (t *Type[T]) Of(carrier Carrier) (value T, has bool) {
	data, has := carrier.Carried(t.name)
	if !has {
		return value, false
	}
	return t.unmarshal(data)
}

// marshal is nil if encoding/json refuses the value.
func (t *Type[T]) marshal(value *T) (data []byte) {
	_ = origin.Guard(t.owner, t.name, func() { data, _ = json.Marshal(value) }) // the mod may have a MarshalJSON
	return data
}

func (t *Type[T]) unmarshal(data []byte) (value T, readable bool) {
	_ = origin.Guard(t.owner, t.name, func() { // the mod may have an UnmarshalJSON
		data, marked := bytes.CutPrefix(data, []byte(ExactMark))
		if marked {
			readable = exact.Unmarshal(data, &value) == nil
		} else {
			readable = json.Unmarshal(data, &value) == nil
		}
	})
	return value, readable
}

func (t *Type[T]) pack(w *World, id ID) (data []byte, has bool) {
	value := Peek(t, w, id)
	if value == nil {
		return nil, false
	}
	if data := t.marshal(value); data != nil {
		return data, true
	}
	return append([]byte(ExactMark), exact.Marshal(value)...), true
}

func (t *Type[T]) unpack(w *World, id ID, data []byte) bool {
	value, readable := t.unmarshal(data)
	if readable {
		t.Set(w, id, value)
	}
	return readable
}

// modColumn is how a mod's component is saved. With the last two fields, a game that lacks the mod can trade it.
type modColumn[T any] struct {
	IDs    []ID
	Values []T
	JSON   [][]byte // of each value; empty where encoding/json refuses it
	Stays  bool
}

func (c *column[T]) forMod() modColumn[T] {
	saved := modColumn[T]{IDs: c.IDs, Values: c.Values, Stays: c.of.spec.Stays}
	if !saved.Stays {
		for i := range c.Values {
			saved.JSON = append(saved.JSON, c.of.marshal(&c.Values[i]))
		}
	}
	return saved
}
