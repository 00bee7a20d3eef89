package ecs

import (
	"bytes"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"nishiki/internal/lib/jsontree"
	"nishiki/internal/lib/origin"
)

// Fit is how well a value in its portable form suits its component as that is now.
type Fit uint8

// The fits, from the best on.
const (
	Whole      Fit = iota
	Incomplete     // the component has more fields, and their first values are not to be had yet
	Partial        // the component has no place for some of its fields
	Unreadable
	Newer // it is from a later version of the mod
)

// Reading is a value that was read from its portable form.
type Reading struct {
	Fit     Fit
	Version int      // that it was written by
	Lost    []string // the fields that make it Partial
	Read    []string // the outermost fields of a Partial one that do have a place
	Failure error    // of the migration that makes it Unreadable

	set func(*World, ID)
}

// Give sets a Whole or Partial value on an entity.
func (r *Reading) Give(w *World, id ID) { r.set(w, id) }

// Base has the values for the fields that a stored value lacks.
type Base struct {
	// Value gives a value of the component's type, or nil to leave those fields zero. It reports false if it cannot say yet.
	Value func() (value any, known bool)
	// Wins names fields in which Value also replaces what is stored, unless a migration has changed that.
	Wins []string
}

// Read migrates a value in its portable form, and finds how well it fits a component.
func Read(c Component, data []byte, base Base) Reading { return c.read(data, base) }

// ValueOf is a copy of an entity's component, which it must have.
func ValueOf(c Component, w *World, id ID) any { return c.value(w, w.entry(id)).Interface() }

func (t *Type[T]) read(data []byte, base Base) Reading {
	version, stored, stamped := cutStamp(data)
	r := Reading{Fit: Unreadable, Version: version}
	if version > EditionOf(t).Version {
		r.Fit = Newer
		return r
	}
	stored, isExact := bytes.CutPrefix(stored, []byte(ExactMark))
	migrated, err := t.migrate(stored, version)
	if err != nil {
		r.Failure = err
		return r
	}
	value, readable := t.decode(migrated, isExact)
	if !readable {
		return r
	}
	r.Fit = Whole
	r.set = func(w *World, id ID) { t.Set(w, id, value) }
	again := t.encode(&value, isExact)
	if again == nil || bytes.Equal(again, migrated) && base.Wins == nil {
		return r
	}

	has, wanted := jsontree.Parse(migrated), jsontree.Parse(again)
	// Before there were versions, the exact form left out every field that was zero.
	added := (stamped || !isExact) && len(jsontree.Surplus(wanted, has, true)) > 0
	r.Lost = jsontree.Surplus(has, wanted, added) // beside an added field, even a zero may be one that was renamed
	if r.Lost != nil {
		r.Fit, r.Read = Partial, sharedFields(has, wanted)
	}
	if !added && base.Wins == nil {
		return r
	}
	given, known := base.Value()
	if !known {
		r.Fit = Incomplete
		return r
	}
	if first, is := given.(T); is {
		firsts := jsontree.Parse(t.encode(&first, isExact))
		prefer(has, firsts, jsontree.Parse(stored), base.Wins)
		jsontree.Complete(has, wanted, firsts)
		if completed, readable := t.decode(jsontree.Text(has), isExact); readable {
			value = completed
		}
	}
	return r
}

// migrate brings JSON from some version to the component's.
func (t *Type[T]) migrate(data []byte, from int) (migrated []byte, err error) {
	e := EditionOf(t)
	if from >= e.LastChange {
		return data, nil
	}
	tree, err := jsontree.Read(data)
	if err != nil {
		return nil, nil // no component can read that
	}
	what := fmt.Sprintf("its migration of %s from version %d", t.name, from)
	panicked := origin.Guard(e.Mod, what, func() {
		tree, err = e.Migrate(tree, from)
		if err == nil {
			migrated, err = jsontree.Write(tree)
		}
	})
	if panicked != nil {
		return nil, panicked
	}
	return migrated, origin.Failure(e.Mod, what, err)
}

// sharedFields lists the outermost fields of a value that are wanted whole.
func sharedFields(has, wanted any) (names []string) {
	fields, _ := has.(map[string]any)
	places, _ := wanted.(map[string]any)
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if place, found := places[name]; found && jsontree.Surplus(fields[name], place, true) == nil {
			names = append(names, name)
		}
	}
	return names
}

// prefer copies some outermost fields from a base into a migrated value, where that still has what was stored.
func prefer(migrated, base, stored any, names []string) {
	to, _ := migrated.(map[string]any)
	from, _ := base.(map[string]any)
	before, _ := stored.(map[string]any)
	for _, name := range names {
		now, kept := to[name]
		if value, given := from[name]; given && kept && reflect.DeepEqual(now, before[name]) {
			to[name] = value
		}
	}
}
