package ecs

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"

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
	version, data, _ := cutStamp(data)
	if version > EditionOf(t).Version {
		return value, false
	}
	data, isExact := bytes.CutPrefix(data, []byte(ExactMark))
	data, err := t.migrate(data, version)
	if err != nil {
		return value, false
	}
	return t.decode(data, isExact)
}

// marshal is nil if encoding/json refuses the value.
func (t *Type[T]) marshal(value *T) (data []byte) {
	_ = origin.Guard(t.owner, t.name, func() { data, _ = json.Marshal(value) }) // the mod may have a MarshalJSON
	return data
}

func (t *Type[T]) encode(value *T, isExact bool) []byte {
	if isExact {
		return exact.Marshal(value)
	}
	return t.marshal(value)
}

func (t *Type[T]) decode(data []byte, isExact bool) (value T, readable bool) {
	_ = origin.Guard(t.owner, t.name, func() { // the mod may have an UnmarshalJSON
		if isExact {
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
	data = t.marshal(value)
	if data == nil {
		data = append([]byte(ExactMark), exact.Marshal(value)...)
	}
	return StampIfLater(EditionOf(t).Version, data), true
}

// modColumn is how a mod's component is saved. With JSON and Stays, a game that lacks the mod can trade it,
// and a later version can migrate it.
type modColumn[T any] struct {
	IDs    []ID
	Values []T
	JSON   [][]byte // of each value; empty where encoding/json refuses it
	Stays  bool

	Version int
	Layout  uint32 // as layoutSum gives it
}

func (c *column[T]) forMod() modColumn[T] {
	saved := modColumn[T]{IDs: c.IDs, Values: c.Values, Stays: c.of.spec.Stays, Version: EditionOf(c.of).Version, Layout: layoutSum(c.of)}
	for i := range c.Values {
		saved.JSON = append(saved.JSON, c.of.marshal(&c.Values[i]))
	}
	return saved
}

// checkEdition refuses a mod's column that another version or type has written. Its values must be read one by one.
func checkEdition(c Component, data []byte) error {
	var saved struct {
		IDs     []ID // a gob is refused if no field matches
		Version int
		Layout  uint32
	}
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(&saved); err != nil {
		return err
	}
	if saved.Version != EditionOf(c).Version || saved.Layout != layoutSum(c) {
		return errors.New("another version of its mod saved it")
	}
	return nil
}
