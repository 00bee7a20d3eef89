package moddata

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/exact"
	"nishiki/internal/lib/origin"
)

// absentData is what the columns of absent mods hold for an entity, so that it can be traded. It is not saved,
// because the save keeps those columns as they are.
var absentData = ecs.Register[[]modData](origin.Game, "nishiki.absent", ecs.Spec{Snapshot: ecs.OnChange})

// ForeignColumn is a mod's column that was read without its Go type: the mod is absent, or its type or version has changed.
type ForeignColumn struct {
	name   string
	ids    []ecs.ID
	values [][]byte
	stays  bool
}

// DecodeForeign reads a column that no registered component can. It refuses those of the game's own components.
func DecodeForeign(name string, data []byte) (*ForeignColumn, error) {
	component := ecs.Called(name)
	if component != nil && component.Owner() == "" {
		return nil, fmt.Errorf("%s is not a mod's component", name)
	}
	var saved struct {
		IDs     []ecs.ID
		JSON    [][]byte
		Stays   bool
		Version int
	}
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(&saved); err != nil {
		return nil, err
	}
	c := &ForeignColumn{name: name, ids: saved.IDs, values: saved.JSON, stays: saved.Stays}
	// A column whose type has changed is about to be overwritten, so it is read whole: JSON may leave fields out.
	if isSaved(component) && !ecs.MigratesJSON(component, saved.Version) || len(c.values) != len(c.ids) {
		c.values = make([][]byte, len(c.ids))
	}
	if slices.ContainsFunc(c.values, func(value []byte) bool { return len(value) == 0 }) {
		if err := c.fillFromGob(data); err != nil {
			return nil, err
		}
	}
	for i, value := range c.values {
		if isSaved(component) && bytes.HasPrefix(value, []byte(ecs.ExactMark)) {
			c.values[i] = ecs.Stamp(saved.Version, value) // which tells that no field was left out for being zero
		} else {
			c.values[i] = ecs.StampIfLater(saved.Version, value)
		}
	}
	return c, nil
}

func isSaved(component ecs.Component) bool { return component != nil && component.Spec().Saved }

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
			c.values[i] = append([]byte(ecs.ExactMark), value...)
		}
	}
	return nil
}

// Restore hands each value to its entity, wherever that is by now.
func (c *ForeignColumn) Restore(w *ecs.World, page uint64) {
	here := isSaved(ecs.Called(c.name))
	if here {
		ecs.DirtyPage(w, page) // so that the next save drops the column
	}
	for i, id := range c.ids {
		if !w.Alive(id) {
			continue
		}
		entry := modData{Name: c.name, Data: c.values[i], Stays: c.stays}
		if here {
			entry.State = wasInUse
			admit(w, id, entry)
			continue
		}
		appendData(w, absentData, id, entry)
		statuses.Of(w).absent = withName(statuses.Of(w).absent, c.name)
	}
}

func appendData(w *ecs.World, list *ecs.Type[[]modData], id ecs.ID, entry modData) {
	var had []modData
	if old := ecs.Peek(list, w, id); old != nil {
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
