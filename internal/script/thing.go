package script

import (
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/lib/ecs"
)

// thing is a koi, eggs, a plant, an item or a guest, as a script sees it. It lasts for one call.
type thing struct {
	opaque
	scope *scope
	id    c.ID
	card  *c.Listed // where there is no world to read it from

	// These spare a timer's handler some allocations and look-ups.
	visited *kind  // by which a timer has just found it in the garden
	first   fields // the first of its components that was asked for
}

func (t *thing) String() string {
	if t.id == c.Garden {
		return "the garden"
	}
	return fmt.Sprintf("%s %d", t.Type(), t.id)
}

// Type is its kind.
func (t *thing) Type() string {
	if t.card != nil {
		return string(t.card.Face.Kind)
	}
	if name := c.KindOf(t.scope.world, t.id); name != "" {
		return string(name)
	}
	return "thing"
}

// Hash lets things be the keys of a dict.
func (t *thing) Hash() (uint32, error) { return uint32(t.id), nil }

// CompareSameType orders things by ID.
func (t *thing) CompareSameType(op syntax.Token, other starlark.Value, _ int) (bool, error) {
	return starlark.Compare(op, starlark.MakeUint64(uint64(t.id)), starlark.MakeUint64(uint64(other.(*thing).id)))
}

func (t *thing) is(k *kind) bool {
	if t.card != nil {
		return t.card.Face.Kind == k.card
	}
	return k.has(t.scope.world, t.id)
}

// alive needs no look-up for what a timer visits, unless that is a guest, which the handler may have removed.
func (t *thing) alive() bool {
	return t.card != nil || t.visited != nil && t.visited.guest == nil || t.scope.world.Alive(t.id)
}

func (t *thing) checkChangeable() error {
	switch {
	case t.scope.readOnly:
		return errReadOnly
	case !t.alive():
		return errGone
	}
	return nil
}

// peek is nil for a thing that is only a card's face.
func peek[T any](t *thing, component *c.Type[T]) *T {
	if t.card != nil {
		return nil
	}
	return ecs.Peek(component, t.scope.world, t.id)
}

func (t *thing) position() (mgl32.Vec2, error) {
	if pose := peek(t, c.Poses); pose != nil {
		return pose.Ground(), nil
	}
	if placement := peek(t, c.Placements); placement != nil {
		return placement.At, nil
	}
	return mgl32.Vec2{}, fmt.Errorf("%s has no place; test .in_garden first", t)
}

const (
	describeSteps = 100
	// appraiseSteps is about as long as growing a koi's pattern takes.
	appraiseSteps = 20000
)

func (t *thing) described() (c.Thing, error) {
	if t.card != nil {
		return t.card.Face.Thing, nil
	}
	described, is := c.ThingWithoutMods(t.scope.world, t.id)
	if !is {
		return described, errGone
	}
	return described, t.scope.meter.Spend(describeSteps)
}

// face is worked out from the genes, because what the workers have made arrives on no fixed tick.
func (t *thing) face() (*c.Face, error) {
	if t.card != nil {
		return t.card.Face, nil
	}
	described, err := t.described()
	if err == nil && described.Kind == c.KoiCard {
		err = t.scope.meter.Spend(appraiseSteps)
	}
	if err != nil {
		return nil, err
	}
	return grow.Face(described, c.LifeTuning.Of(t.scope.tuning)), nil
}

// Attr reads what is known of it, or is a method of a guest.
func (t *thing) Attr(name string) (starlark.Value, error) {
	if read, found := thingAttributes[name]; found {
		return read(t)
	}
	if method, found := thingMethods[name]; found {
		return method.method(name, t), nil
	}
	return nil, t.scope.program.hintAtField(t.Type(), name)
}

// AttrNames lists what Attr has.
func (*thing) AttrNames() []string {
	return append(sortedKeys(thingAttributes), sortedKeys(thingMethods)...)
}

// SetField always fails, and says what to do.
func (t *thing) SetField(name string, _ starlark.Value) error {
	if err := t.scope.program.hintAtField(t.Type(), name); err != nil {
		return err
	}
	return fmt.Errorf("%s.%s cannot be set; keep values of your own in a component, and move a guest with .move(to, speed)", t.Type(), name)
}

// hintAtField is nil unless a name that was used on a thing is a component, one of its fields, or a gene.
func (p *program) hintAtField(thing, name string) error {
	for _, k := range p.components {
		if _, isField := k.first.search(name); isField {
			return fmt.Errorf("%s is a field of the component %s; write %s[%[2]s].%[1]s", name, k.name, thing)
		}
	}
	if p.declared[[2]string{"component", name}] {
		return fmt.Errorf(`%s is a component or a gene; write %s["%[1]s"]`, name, thing)
	}
	return nil
}

// Get is one of the script's components or genes on it, by its value or its name.
func (t *thing) Get(key starlark.Value) (value starlark.Value, found bool, err error) {
	switch key := t.scope.program.resolve(key).(type) {
	case *component:
		value, err = t.component(key)
	case *gene:
		value, err = key.shownBy(t)
	case *tunable:
		value, err = key.valueIn(t.scope)
	default:
		err = fmt.Errorf("between the brackets goes one of the mod's components, genes or tunables, and this %s is none", key.Type())
	}
	return value, err == nil, err
}

// SetKey gives a koi alleles.
func (t *thing) SetKey(key, value starlark.Value) error {
	switch key := t.scope.program.resolve(key).(type) {
	case *gene:
		return key.give(t, value)
	case *component:
		return fmt.Errorf("set one field at a time, as in thing[%s].%s = …", key.name, key.first[0].Name)
	default:
		return errors.New("only a gene and the fields of a component can be set")
	}
}

// resolve finds a component, a gene or a tunable by its name. It returns any other value as it is.
func (p *program) resolve(key starlark.Value) starlark.Value {
	if name, is := key.(starlark.String); is && p.named[string(name)] != nil {
		return p.named[string(name)]
	}
	return key
}
