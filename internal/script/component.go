package script

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"go.starlark.net/starlark"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/systems"
)

const (
	// mostComponents is low because each component multiplies donburi's archetypes.
	mostComponents = 8
	mostFields     = 32
	// thingBytes and gardenBytes bound what one mod keeps on one thing, and on the garden itself.
	thingBytes  = 2 << 10
	gardenBytes = 32 << 10

	// cardSteps is for making a card's face again.
	cardSteps = 1000

	// asideMark begins the name of a field whose value no longer has the declared form.
	asideMark = "~"
)

var fieldName = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]{0,39}$`)

// component is one that a script has declared. Each is a donburi component of its own.
type component struct {
	opaque
	name   string
	on     *kind // nil for one that things have only once it is written
	stays  bool
	first  Record
	floats []bool // for each field of first

	stored *c.Type[Record] // nil until the script is registered
}

func (k *component) String() string { return "component " + k.name }

// Type names it in messages.
func (*component) Type() string { return "component" }

func (k *component) declares(field string) bool {
	_, found := k.first.search(field)
	return found
}

func (k *component) fieldNames() (names []string) {
	for _, field := range k.first {
		names = append(names, field.Name)
	}
	return names
}

func (p *program) declareComponent(call call) (starlark.Value, error) {
	k := &component{}
	var fields *starlark.Dict
	if err := call.unpack("name", &k.name, "on??", &k.on, "fields?", &fields, "stays?", &k.stays); err != nil {
		return nil, err
	}
	if fields == nil || fields.Len() == 0 || fields.Len() > mostFields {
		return nil, call.misused(fmt.Sprintf("it needs from 1 to %d fields", mostFields))
	}
	if len(p.components) == mostComponents {
		return nil, fmt.Errorf("a mod may have %d components; give one more fields", mostComponents)
	}
	floats := map[string]bool{}
	for key, value := range fields.Entries() {
		name, _ := starlark.AsString(key)
		if !fieldName.MatchString(name) {
			return nil, call.misused("a field needs a name of letters, digits and underscores")
		}
		datum, err := datumOf(value, true)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		k.first = k.first.with(name, datum)
		_, floats[name] = value.(starlark.Float)
	}
	for _, field := range k.first {
		k.floats = append(k.floats, floats[field.Name])
	}
	p.components = append(p.components, k)
	p.named[k.name] = k
	if err := p.checkFirstValues(k.on); err != nil {
		return nil, err
	}
	return k, p.declare(call, "component", k.name, fmt.Sprint(k.on, k.stays, k.first), k.register)
}

func (p *program) checkFirstValues(on *kind) error {
	total := 0
	for _, k := range p.components {
		if (k.on == gardenKind) == (on == gardenKind) {
			total += k.first.bytes()
		}
	}
	return checkBytes(total, on == gardenKind)
}

func checkBytes(total int, onGarden bool) error {
	if total > gardenBytes || total > thingBytes && !onGarden {
		return fmt.Errorf("a mod may keep %d KiB on a thing and %d KiB on the garden; keep less", thingBytes>>10, gardenBytes>>10)
	}
	return nil
}

func (k *component) register(s *Script) {
	s.components[k.name] = ecs.Register[Record](s.name, k.name, c.Spec{Saved: true, Snapshot: c.OnChange, Stays: k.stays})
}

// conform gives a record the fields that it lacks. A value of another form is kept under a marked name, and one of the
// right form that was kept so comes back.
func (k *component) conform(r Record) (conformed Record, changed bool) {
	for n, field := range k.first {
		if n < len(r) && r[n].Name == field.Name && r[n].Value.Form == field.Value.Form {
			continue
		}
		at, found := r.search(field.Name)
		if found && r[at].Value.Form == field.Value.Form {
			continue
		}
		next, value := r, field.Value
		if aside, kept := r.search(asideMark + field.Name); kept && r[aside].Value.Form == value.Form {
			next, value = r.without(r[aside].Name), r[aside].Value
		}
		if found {
			next = next.with(asideMark+field.Name, r[at].Value)
		}
		r, changed = next.with(field.Name, value), true
	}
	return r, changed
}

// upkeep is the system that fits saved values to the fields, and gives the component to all that it is on.
func (k *component) upkeep(s *Script) systems.System {
	return systems.System{Name: s.name + ": add " + k.name, Start: func(g *systems.Game) func() {
		k.catchUpAll(s, g)
		k.conformAll(s, g)
		if k.on == nil {
			return nil
		}
		lacking := g.World.Query(append(k.on.terms(), c.Lacks(k.stored))...)
		return func() {
			for _, id := range lacking.Refresh() {
				if k.on.has(g.World, id) {
					k.stored.Set(g.World, id, k.first)
				}
			}
		}
	}}
}

func (k *component) catchUpAll(s *Script, g *systems.Game) {
	steps := s.Migrations()
	for _, id := range g.World.Holders(k.stored) {
		record, changed, err := k.catchUp(*ecs.Peek(k.stored, g.World, id), steps)
		if err != nil {
			systems.Warn(g, s.name+" migrating "+k.name, assets.Say("scripts.not_migrated", s.name, k.name, err.Error()))
		}
		if !changed {
			continue
		}
		k.stored.Set(g.World, id, record)
		if ecs.IsParked(g.World, id) {
			systems.RefreshFace(g, id)
		}
	}
}

// conformAll leaves cards as they are, because their codes may have been shared. They are read through conform.
func (k *component) conformAll(s *Script, g *systems.Game) {
	unread := map[string]bool{}
	for _, id := range g.World.Holders(k.stored) {
		record, changed := k.conform(*ecs.Peek(k.stored, g.World, id))
		if changed && !ecs.IsParked(g.World, id) {
			k.stored.Set(g.World, id, record)
		}
		for _, field := range record {
			if !k.declares(field.Name) {
				unread[k.name+"."+strings.TrimPrefix(field.Name, asideMark)] = true
			}
		}
	}
	if len(unread) > 0 {
		systems.Warn(g, s.name+" "+k.name, assets.Say("scripts.unread", s.name, strings.Join(sortedKeys(unread), ", ")))
	}
}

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
