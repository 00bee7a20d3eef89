package components

import (
	"encoding/json"
	"maps"

	"nishiki/procgen/koicode"
)

// travellers are the mods' components that go into a card's Extras. They are written as JSON, which is short, and
// which another version of the mod can read.
var travellers []Kind

func (t *Type[T]) pack(w *World, id ID) (data []byte, has bool) {
	value := t.Get(w, id)
	if value == nil {
		return nil, false
	}
	data, err := json.Marshal(value)
	return data, err == nil
}

func (t *Type[T]) unpack(w *World, id ID, data []byte) bool {
	var value T
	if json.Unmarshal(data, &value) != nil {
		return false
	}
	t.Set(w, id, value)
	return true
}

// Of is the component as it is on a card's face, and whether the thing has it.
func (t *Type[T]) Of(thing *Thing) (value T, has bool) {
	for name, data := range thing.Extras.All() {
		if name == t.name {
			has = json.Unmarshal(data, &value) == nil
		}
	}
	return value, has
}

// luggage is all that an entity has from mods, present or not, and the names of the components that a code has no room for.
func luggage(w *World, id ID) (packed koicode.Extras, left []string) {
	if unread := Extras.Get(w, id); unread != nil {
		packed = *unread
	}
	for _, kind := range travellers {
		data, has := kind.pack(w, id)
		if !has {
			continue
		}
		entries := maps.Collect(packed.All())
		entries[kind.Name()] = data
		if more, err := koicode.NewExtras(entries); err == nil {
			packed = more
		} else {
			left = append(left, kind.Name())
		}
	}
	return packed, left
}

// Overweight names the components of an entity that are too large to be traded with it.
func Overweight(w *World, id ID) []string {
	_, left := luggage(w, id)
	return left
}

// Unpack turns what an entity has in Extras into components, as far as their mods are here and can read it.
func Unpack(w *World, id ID) {
	unread := Extras.Get(w, id)
	if unread == nil || len(travellers) == 0 {
		return
	}
	entries := maps.Collect(unread.All())
	for _, kind := range travellers {
		if data, has := entries[kind.Name()]; has && kind.unpack(w, id, data) {
			delete(entries, kind.Name())
		}
	}
	if rest, _ := koicode.NewExtras(entries); rest == "" { // less always fits
		Extras.Remove(w, id)
	} else if rest != *unread {
		Extras.Set(w, id, rest)
	}
}
