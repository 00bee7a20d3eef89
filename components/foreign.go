package components

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"nishiki/components/internal/exact"
)

var (
	// absentData is what the columns of absent mods hold for an entity, so that it can be traded. It is not saved,
	// because the save keeps those columns as they are.
	absentData = Register[[]modData]("nishiki.absent", Spec{Snapshot: OnChange})
	// asideData is what a mod that is here could not read, oldest first. It waits for a version that can.
	asideData = Register[[]modData]("nishiki.aside", Spec{Saved: true, Snapshot: OnChange})
)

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

// ForeignColumn is a mod's column that was read without its Go type: the mod is absent, or its type has changed.
type ForeignColumn struct {
	name   string
	ids    []ID
	values [][]byte
	stays  bool
}

// DecodeForeign reads a column that no registered component can. It refuses those of the game's own components.
func DecodeForeign(name string, data []byte) (*ForeignColumn, error) {
	kind := kindCalled(name)
	if kind != nil && kind.owner() == "" {
		return nil, fmt.Errorf("%s is not a mod's component", name)
	}
	var saved struct {
		IDs   []ID
		JSON  [][]byte
		Stays bool
	}
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(&saved); err != nil {
		return nil, err
	}
	c := &ForeignColumn{name: name, ids: saved.IDs, values: saved.JSON, stays: saved.Stays}
	// A column whose type has changed is about to be overwritten, so it is read whole: JSON may leave fields out.
	if isSaved(kind) || len(c.values) != len(c.ids) {
		c.values = make([][]byte, len(c.ids))
	}
	if !slices.ContainsFunc(c.values, func(value []byte) bool { return len(value) == 0 }) {
		return c, nil
	}
	return c, c.fillFromGob(data)
}

func isSaved(kind Kind) bool { return kind != nil && kind.Spec().Saved }

// fillFromGob reads the values that the column has no JSON for.
func (c *ForeignColumn) fillFromGob(data []byte) error {
	text, err := exact.FromGob(data)
	if err != nil {
		return err
	}
	var saved struct{ Values []json.RawMessage }
	if err := json.Unmarshal(text, &saved); err != nil {
		return err
	}
	if len(saved.Values) != len(c.ids) {
		return errors.New("it has not one value for each entity")
	}
	for i, value := range saved.Values {
		if len(c.values[i]) == 0 {
			c.values[i] = append([]byte(exactMark), value...)
		}
	}
	return nil
}

// restoreForeign hands each value to its entity, wherever that is by now.
func (w *World) restoreForeign(c *ForeignColumn, page uint64) {
	here := isSaved(kindCalled(c.name))
	if here {
		w.soilPage(page) // so that the next save drops the column
	}
	for i, id := range c.ids {
		if w.entry(id) == nil {
			continue
		}
		entry := modData{Name: c.name, Data: c.values[i], Stays: c.stays}
		if here {
			setAside(w, id, entry)
			continue
		}
		appendData(w, absentData, id, entry)
		w.absent = withName(w.absent, c.name)
	}
}

func setAside(w *World, id ID, entry modData) {
	appendData(w, asideData, id, entry)
	w.unread = withName(w.unread, entry.Name)
}

func appendData(w *World, list *Type[[]modData], id ID, entry modData) {
	var had []modData
	if old := list.Get(w, id); old != nil {
		had = *old
	}
	list.Set(w, id, append(slices.Clip(had), entry))
}

func withName(names []string, name string) []string {
	if slices.Contains(names, name) {
		return names
	}
	return append(names, name)
}

// takeBack gives an entity, for each component that it lacks, the oldest value set aside that the mod can now read.
// It returns those that stay aside.
func takeBack(w *World, id ID) (rest []modData) {
	aside := *asideData.Get(w, id)
	for _, entry := range aside {
		kind, taken := kindCalled(entry.Name), false
		if isSaved(kind) && !w.entry(id).HasComponent(kind.stored(w)) {
			taken = kind.unpack(w, id, entry.Data)
		}
		if !taken {
			rest = append(rest, entry)
		}
	}
	if rest == nil {
		asideData.Remove(w, id)
	} else if len(rest) < len(aside) {
		asideData.Set(w, id, rest)
	}
	return rest
}
