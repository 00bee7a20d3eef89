package components

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"nishiki/components/internal/exact"
	"nishiki/internal/lib/origin"
	"nishiki/procgen/koicode"
)

// travellers are the mods' components that go into a card's Extras. They are written as JSON, which is short, and
// which another version of the mod can read.
var travellers []Kind

// exactMark begins data in the form of package exact, which is for what encoding/json refuses, such as NaN.
const exactMark = "~"

// modData is one entity's value of a mod's component, in the form in which it travels.
type modData struct {
	Name  string
	Data  []byte
	Stays bool
}

// marshal is nil if encoding/json refuses the value.
func (t *Type[T]) marshal(value *T) (data []byte) {
	_ = origin.Guard(t.mod, t.name, func() { data, _ = json.Marshal(value) }) // the mod may have a MarshalJSON
	return data
}

func (t *Type[T]) unmarshal(data []byte) (value T, readable bool) {
	_ = origin.Guard(t.mod, t.name, func() { // the mod may have an UnmarshalJSON
		data, marked := bytes.CutPrefix(data, []byte(exactMark))
		if marked {
			readable = exact.Unmarshal(data, &value) == nil
		} else {
			readable = json.Unmarshal(data, &value) == nil
		}
	})
	return value, readable
}

func (t *Type[T]) pack(w *World, id ID) (data []byte, has bool) {
	value := t.Get(w, id)
	if value == nil {
		return nil, false
	}
	if data := t.marshal(value); data != nil {
		return data, true
	}
	return append([]byte(exactMark), exact.Marshal(value)...), true
}

func (t *Type[T]) unpack(w *World, id ID, data []byte) bool {
	value, readable := t.unmarshal(data)
	if readable {
		t.Set(w, id, value)
	}
	return readable
}

// Of is the component as it is on a card's face, and whether the thing has it.
func (t *Type[T]) Of(thing *Thing) (value T, has bool) {
	for name, data := range thing.Extras.All() {
		if name == t.name {
			return t.unmarshal(data)
		}
	}
	return value, false
}

func listExtras(extras koicode.Extras) (entries []modData) {
	for name, data := range extras.All() {
		entries = append(entries, modData{Name: name, Data: data})
	}
	return entries
}

// tradedData is all that an entity has from mods, present or not, to take into a trade. Genes come first.
func tradedData(w *World, id ID) (entries []modData) {
	add := func(more ...modData) {
		for _, entry := range more {
			if !entry.Stays && !slices.ContainsFunc(entries, func(e modData) bool { return e.Name == entry.Name }) {
				entries = append(entries, entry)
			}
		}
	}
	for _, t := range storedGenotypes(w, id) {
		add(t.pack())
	}
	for _, kind := range travellers {
		if data, has := kind.pack(w, id); has {
			add(modData{Name: kind.Name(), Data: data})
		}
	}
	if absent := absentData.Get(w, id); absent != nil {
		add(*absent...)
	}
	if extras := Extras.Get(w, id); extras != nil {
		add(listExtras(*extras)...)
	}
	if aside := asideData.Get(w, id); aside != nil {
		add(*aside...)
	}
	return entries
}

// fitExtras packs each entry that a code still has room for, and names the others.
func fitExtras(entries []modData) (packed koicode.Extras, left []string) {
	fitted := map[string][]byte{}
	for _, entry := range entries {
		fitted[entry.Name] = entry.Data
		more, err := koicode.NewExtras(fitted)
		if err == nil && len(more) <= koicode.MostModBytes {
			packed = more
			continue
		}
		delete(fitted, entry.Name)
		left = append(left, strings.TrimPrefix(entry.Name, genePrefix))
	}
	return packed, left
}

// luggage is an entity's Extras for a trade, and the names of what a code has no room for.
func luggage(w *World, id ID) (packed koicode.Extras, left []string) {
	entries := tradedData(w, id)
	if entries == nil {
		return "", nil
	}
	packed, left = fitExtras(entries)
	if arrived := Extras.Get(w, id); left != nil && arrived != nil && len(listExtras(*arrived)) == len(entries) {
		return *arrived, nil // it came in a code, so it fits one
	}
	return packed, left
}

// Overweight names the components of an entity that are too large to be traded with it.
func Overweight(w *World, id ID) []string {
	_, left := luggage(w, id)
	return left
}

// Unpack turns what an entity has in Extras into genes, and into components as far as their mods are here.
// What such a mod cannot read is set aside.
func Unpack(w *World, id ID) {
	extras := Extras.Get(w, id)
	if extras == nil {
		return
	}
	rest := map[string][]byte{}
	for name, data := range extras.All() {
		taken := unpackEntry(w, id, modData{Name: name, Data: data})
		if !taken {
			rest[name] = data
		}
	}
	packed, _ := koicode.NewExtras(rest) // less always fits
	if packed == "" {
		Extras.Remove(w, id)
	} else if packed != *extras {
		Extras.Set(w, id, packed)
	}
}

func unpackEntry(w *World, id ID, entry modData) (taken bool) {
	marked := strings.HasPrefix(entry.Name, genePrefix)
	if marked || geneCalled(entry.Name) != nil {
		copies := koiCopies * len(seedsOf(w, id))
		t, is := unpackGenotype(entry.Name, entry.Data, copies)
		if !is || copies == 0 {
			return false
		}
		if has := storedGenotypes(w, id); marked || has.find(t.Gene).Copies == nil {
			modGenes.Set(w, id, has.with(t))
		}
		return true
	}
	kind := kindCalled(entry.Name)
	if !slices.Contains(travellers, kind) {
		return false
	}
	readable := kind.unpack(w, id, entry.Data)
	if !readable {
		setAside(w, id, entry)
	}
	return true
}
