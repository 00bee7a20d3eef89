package script

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"go.starlark.net/starlark"

	"nishiki/assets"
	c "nishiki/components"
)

var events = eventTypes(
	c.Fed{}, c.Moved{}, c.Paired{}, c.Spawned{}, c.Hatched{}, c.Carded{}, c.Placed{}, c.Released{}, c.Reshaped{},
	c.Crossed{}, c.Flowered{}, c.ChallengeDone{}, c.ShowDone{},
)

func eventTypes(samples ...any) map[string]reflect.Type {
	types := map[string]reflect.Type{}
	for _, sample := range samples {
		types[assets.SnakeCase(reflect.TypeOf(sample).Name())] = reflect.TypeOf(sample)
	}
	return types
}

func (p *program) declareListener(call call) (starlark.Value, error) {
	var name string
	var f callback
	if err := call.unpack("event", &name, "function", &f); err != nil {
		return nil, err
	}
	typ, err := choose("event", name, events)
	if err := cmp.Or(err, p.keep(f, "g", "event")); err != nil {
		return nil, err
	}
	argument := func(s *scope, e any) (starlark.Value, bool) { return s.event(name, reflect.ValueOf(e)), true }
	return nil, p.addHandler(call, &handler{function: f.Function}, name, listener(typ, argument))
}

// event is what has happened, as a script sees it.
type event struct {
	opaque
	name   string
	fields starlark.StringDict
}

// renamed gives the fields whose Go names would not suit a script.
var renamed = map[string]string{"ID": "thing", "RadiusM": "radius"}

func (s *scope) event(name string, e reflect.Value) *event {
	made := &event{name: name, fields: starlark.StringDict{}}
	for field, value := range e.Fields() {
		if converted := s.convert(value.Interface()); converted != nil {
			made.fields[cmp.Or(renamed[field.Name], assets.SnakeCase(field.Name))] = converted
		}
	}
	return made
}

// convert is nil for what a script has no use for.
func (s *scope) convert(value any) starlark.Value {
	switch value := value.(type) {
	case c.ID:
		return s.thing(value)
	case []c.ID:
		things := make([]starlark.Value, len(value))
		for i, id := range value {
			things[i] = s.thing(id)
		}
		return starlark.NewList(things)
	case mgl32.Vec2:
		return place{at: value}
	case c.Award:
		return starlark.MakeInt(int(value))
	case bool:
		return starlark.Bool(value)
	case string:
		return starlark.String(value)
	case float32:
		return starlark.Float(value)
	default:
		return nil
	}
}

func (e *event) String() string { return "the event " + e.name }

// Type names it in messages.
func (*event) Type() string { return "event" }

// Attr is one of its fields.
func (e *event) Attr(name string) (starlark.Value, error) {
	if value, found := e.fields[name]; found {
		return value, nil
	}
	return nil, fmt.Errorf("%s has no .%s, only %s", e, name, strings.Join(e.AttrNames(), ", "))
}

// AttrNames lists its fields.
func (e *event) AttrNames() []string { return e.fields.Keys() }
