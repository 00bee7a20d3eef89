package script

import (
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
		systems.Warn(g, s.name+" "+k.name, assets.Say("scripts.unread", s.name, assets.List(sortedKeys(unread))))
	}
}
