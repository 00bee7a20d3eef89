package script

import (
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"nishiki/internal/game/moddata"
	"nishiki/internal/lib/sandbox"
)

type migration struct {
	moddata.Migration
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
	m.Component, m.Rename, m.change = k.name, rename, change.Function
	p.migrations = append(p.migrations, m)
	return nil, p.note(call, fmt.Sprint("migration ", m.Migration, m.change != nil), nil)
}

func (p *program) checkMigrations() error {
	for _, m := range p.migrations {
		if m.To > p.version {
			message := fmt.Sprintf("migrate: the mod's version is only %d; add mod(version = %d)", p.version, m.To)
			return &sandbox.Error{Where: m.where, Message: message}
		}
	}
	return nil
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
