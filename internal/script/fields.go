package script

import (
	"errors"
	"fmt"
	"strings"

	"go.starlark.net/starlark"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/systems"
)

// cardSteps is what a script pays for making a card's face again.
const cardSteps = 1000

// fields is a component on one thing, as in koi[nerve].
type fields struct {
	opaque
	of *component
	on *thing
	// stored is nil until the thing is known to have the component. Components keep their addresses.
	stored *Record
}

func (f *fields) String() string {
	var parts []string
	for _, field := range f.record() {
		parts = append(parts, field.Name+" = "+field.Value.String())
	}
	return f.of.name + "(" + strings.Join(parts, ", ") + ")"
}

// Type names it in messages.
func (f *fields) Type() string { return "component " + f.of.name }

func (f *fields) record() Record {
	if f.stored == nil {
		f.stored = peek(f.on, f.of.stored)
	}
	var record Record
	if f.stored != nil {
		record = *f.stored
	} else if f.on.card != nil {
		record, _ = f.of.stored.Of(&f.on.card.Face.Thing)
	}
	if record == nil {
		return f.of.first
	}
	record, _ = f.of.conform(record)
	return record
}

// Attr reads a field.
func (f *fields) Attr(name string) (starlark.Value, error) {
	declared, found := f.of.first.search(name)
	if !found {
		return nil, f.lacks(name)
	}
	record := f.record()
	at := declared
	if len(record) != len(f.of.first) { // it keeps other fields too
		at, _ = record.search(name)
	}
	value := &record[at].Value
	if value.Form != listForm {
		return value.value(f.of.floats[declared]), nil
	}
	return value.value(false), f.on.scope.meter.Allocate(len(value.Items) * 2 * datumBytes)
}

// AttrNames lists the fields.
func (f *fields) AttrNames() []string { return f.of.fieldNames() }

func (f *fields) lacks(name string) error {
	return fmt.Errorf("%s has no field %q, only %s; add it to the component's fields", f.of.name, name, strings.Join(f.AttrNames(), ", "))
}

// SetField writes a field.
func (f *fields) SetField(name string, value starlark.Value) error {
	if err := f.on.checkChangeable(); err != nil {
		return err
	}
	declared, found := f.of.first.search(name)
	if !found {
		return f.lacks(name)
	}
	datum, err := datumOf(value, true)
	if err != nil {
		return fmt.Errorf("%s.%s: %w", f.of.name, name, err)
	}
	first := f.of.first[declared].Value
	if datum.Form != first.Form {
		return fmt.Errorf("%s.%s holds %s, like its first value, and cannot take this %s", f.of.name, name, first.Form, value.Type())
	}
	if datum.Form == numberForm && !f.of.floats[declared] && !datum.isWhole() {
		return fmt.Errorf("%s.%s holds whole numbers; for fractions, write its first value as %v.0", f.of.name, name, first)
	}
	return f.store(name, datum)
}

func (f *fields) store(name string, written Datum) error {
	record := f.record().with(name, written)
	scope := f.on.scope
	if err := scope.meter.Spend(len(record) + written.bytes()/datumBytes); err != nil {
		return err
	}
	if written.Form == textForm || written.Form == listForm {
		total := record.bytes()
		for _, other := range scope.program.components {
			if held := ecs.Peek(other.stored, scope.world, f.on.id); held != nil && other != f.of {
				total += held.bytes()
			}
		}
		if err := checkBytes(total, f.on.id == c.Garden); err != nil {
			return fmt.Errorf("%s.%s has grown too large: %w", f.of.name, name, err)
		}
	}
	if stored := f.of.stored.Edit(scope.world, f.on.id); stored != nil {
		*stored = record
	} else {
		f.of.stored.Set(scope.world, f.on.id, record)
	}
	if f.on.visited == nil && ecs.IsParked(scope.world, f.on.id) {
		systems.RefreshFace(scope.game, f.on.id)
		return scope.meter.Spend(cardSteps)
	}
	return nil
}

// component is what indexing a thing with one gives.
func (t *thing) component(k *component) (starlark.Value, error) {
	if t.first.of == k {
		return &t.first, nil
	}
	if k.on != nil && t.visited != k.on && !t.is(k.on) {
		if k.on == gardenKind {
			return nil, fmt.Errorf("%s is on GARDEN; write g[%[1]s]", k.name)
		}
		if !t.alive() {
			return nil, errGone
		}
		return nil, fmt.Errorf("%s is on %s, and this is %s", k.name, k.on, t)
	}
	if t.first.of == nil {
		t.first = fields{of: k, on: t}
		return &t.first, nil
	}
	return &fields{of: k, on: t}, nil
}

var errGone = errors.New("the thing is gone; test .alive first")
