package script

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"nishiki/internal/game/moddata"
	"nishiki/internal/lib/sandbox"
)

type migration struct {
	moddata.Migration
	of     *component
	change *starlark.Function // may be nil
	where  string
}

func (p *program) declareMigration(call call) (starlark.Value, error) {
	m := migration{where: call.Where()}
	var k *component
	var change callback
	var rename dictOf[string]
	var drop listOf[string]
	if err := call.unpack("to", &m.To, "component", &k, "change?", &change, "rename?", &rename, "drop?", &drop); err != nil {
		return nil, err
	}
	if m.To < 2 {
		return nil, call.misused("it begins with the version that it leads to, from 2 on")
	}
	if change.Function != nil {
		if err := p.keep(change, "old"); err != nil {
			return nil, err
		}
	}
	for _, name := range drop {
		m.Drop = append(m.Drop, name, asideMark+name)
	}
	m.of = k
	m.Component, m.Rename, m.change = k.name, rename, change.Function
	p.migrations = append(p.migrations, m)
	return nil, p.note(call, fmt.Sprint("migration ", m.Migration, m.change != nil), nil)
}

func (p *program) checkMigrations() error {
	slices.SortStableFunc(p.migrations, func(a, b migration) int { return cmp.Compare(a.To, b.To) })
	for n, m := range p.migrations {
		if m.To > p.version {
			message := fmt.Sprintf("migrate: the mod's version is only %d; add mod(version = %d)", p.version, m.To)
			return &sandbox.Error{Where: m.where, Message: message}
		}
		if err := m.checkRenames(p.migrations[n+1:], p.version); err != nil {
			return &sandbox.Error{Where: m.where, Message: "migrate: " + err.Error()}
		}
	}
	return nil
}

// checkRenames allows fields to swap names, and later versions to rename a field again or to use its old name anew.
func (m migration) checkRenames(later []migration, version int) error {
	targets := slices.Collect(maps.Values(m.Rename))
	for _, from := range sortedKeys(m.Rename) {
		to := m.Rename[from]
		takenOn := slices.ContainsFunc(later, func(next migration) bool {
			return next.of == m.of && (next.change != nil || next.Rename[to] != "" || slices.Contains(next.Drop, to))
		})
		if !m.of.declares(to) && !takenOn {
			return fmt.Errorf("it renames %q to %q, but %s has no such field, only %s", from, to, m.of.name, strings.Join(m.of.fieldNames(), ", "))
		}
		if m.of.declares(from) && m.To == version && !slices.Contains(targets, from) {
			return fmt.Errorf(`it renames %q, which is still a field of %s; write rename = {"old name": "new name"}`, from, m.of.name)
		}
	}
	return nil
}

// catchUp renames and drops the fields that a record still has because it was saved under a version before that
// version's migration was written. Only the renamed fields take what the migration's function makes of them, as it may
// have run on the others already.
func (k *component) catchUp(r Record, steps []moddata.Migration) (caught Record, changed bool, err error) {
	for _, step := range steps {
		if step.Component != k.name {
			continue
		}
		renames := map[string]string{}
		for _, field := range r {
			switch {
			case k.declares(field.Name):
			case step.Rename[field.Name] != "":
				renames[field.Name] = step.Rename[field.Name]
			case slices.Contains(step.Drop, field.Name):
				r, changed = r.without(field.Name), true
			}
		}
		if len(renames) == 0 {
			continue
		}
		step.Rename = renames
		r, err = r.renamedBy(step)
		if err != nil {
			return nil, false, err
		}
		changed = true
	}
	return r, changed, nil
}

func (r Record) renamedBy(step moddata.Migration) (Record, error) {
	plain, err := step.Apply(r.plain())
	if err != nil {
		return nil, err
	}
	migrated, err := recordOfPlain(plain)
	if err != nil {
		return nil, err
	}
	for _, from := range sortedKeys(step.Rename) {
		r = r.without(from)
		if at, found := migrated.search(step.Rename[from]); found {
			r = r.with(migrated[at].Name, migrated[at].Value)
		}
	}
	return r, nil
}

// Migrations bring the data of the script's older versions to this one.
func (s *Script) Migrations() (steps []moddata.Migration) {
	for n, m := range s.program.Load().migrations {
		step := m.Migration
		if m.change != nil {
			step.Change = func(old any) (any, error) { return s.change(n, old) }
		}
		steps = append(steps, step)
	}
	return steps
}

// change runs on any thread. The script's function gets a dict of the old fields, and changes it or returns another.
func (s *Script) change(n int, old any) (any, error) {
	record, err := recordOfPlain(old)
	if err != nil {
		return nil, err
	}
	fields := starlark.NewDict(len(record))
	for _, field := range record {
		value := field.Value.value(false)
		if list, isList := value.(*starlark.List); isList {
			value = starlark.NewList(slices.Collect(list.Elements())) // one that can be changed
		}
		_ = fields.SetKey(starlark.String(field.Name), value) // a string is hashable
	}
	in := s.newScope(cardBudget)
	function := in.program.migrations[n].change
	result, err := in.meter.Call(function, starlark.Tuple{fields})
	if err != nil {
		return nil, err
	}
	if result == starlark.None {
		result = fields
	}
	record, err = recordOfDict(result)
	return record.plain(), atFunction(function, err)
}

func recordOfDict(value starlark.Value) (r Record, err error) {
	var fields dictOf[starlark.Value]
	if err := fields.Unpack(value); err != nil {
		return nil, err
	}
	for _, name := range sortedKeys(fields) {
		datum, err := datumOf(fields[name], true)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		r = append(r, Field{name, datum})
	}
	if r.bytes() > gardenBytes {
		return nil, errors.New("it is too large to be saved")
	}
	return r, nil
}
