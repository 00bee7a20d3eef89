// Package components holds the game's data: components, commands and events, the registry that describes
// components, and the two worlds that store them.
package components

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"nishiki/internal/lib/origin"

	"github.com/yohamta/donburi"
)

// Snapshot says whether and when a component is copied into the render world.
type Snapshot uint8

const (
	// NotDrawn components stay in the simulation's world.
	NotDrawn Snapshot = iota
	// OnChange components are copied after Set or Edit. What they point to is shared, so it must never change.
	OnChange
	// EveryTick components are copied after every tick, and the render world keeps the last two as a Pair.
	EveryTick
)

// Spec describes a component to the registry.
type Spec struct {
	// Saved components are the state of the game, and what its hash covers. The others can be made again from them.
	// Another thread encodes copies of them, so what they point to must never change.
	Saved    bool
	Snapshot Snapshot
	// Dense components lie side by side in memory. It suits those that each tick or frame visits on every koi.
	Dense bool
	// A mod's Saved component travels with its card to other players, unless it Stays, as one that holds IDs must.
	Stays bool
}

// Pair is a component as the last two ticks left it.
type Pair[T any] struct{ Before, After T }

// Kind is a registered component of any Go type.
type Kind interface {
	// Name is stable across releases.
	Name() string
	Spec() Spec
	// Remove takes the component from an entity that has it.
	Remove(w *World, id ID)
	// DecodeColumn undoes Column.Encode for this component.
	DecodeColumn(data []byte) (Column, error)

	owner() string
	stored(w *World) donburi.IComponentType
	value(w *World, e *donburi.Entry) reflect.Value
	column() Column
	pack(w *World, id ID) (data []byte, has bool)
	unpack(w *World, id ID, data []byte) bool
	mirror(from, to *donburi.Entry, fresh bool)
	addSlabs(map[donburi.IComponentType]placer)
	follower(sim, render *World) func()
}

// Type is a registered component that holds a T.
type Type[T any] struct {
	name   string
	spec   Spec
	mod    string // the package that registered it; empty for the game's own
	single *donburi.ComponentType[T]
	pair   *donburi.ComponentType[Pair[T]]
}

var kinds []Kind

// Register adds a component to the registry. Call it in a package-level variable.
func Register[T any](name string, spec Spec) *Type[T] {
	t := &Type[T]{name: name, spec: spec, mod: origin.Caller(), single: donburi.NewComponentType[T]().SetName(name)}
	if spec.Snapshot == EveryTick {
		t.pair = donburi.NewComponentType[Pair[T]]().SetName(name)
	}
	if err := origin.Plain(reflect.TypeFor[T]()); spec.Saved && err != nil {
		origin.Blame(fmt.Errorf("the component %q cannot be saved: %w", name, err))
	} else if origin.Claim("component", name) {
		at, _ := searchKinds(name)
		kinds = slices.Insert(kinds, at, Kind(t))
		if spec.Saved && !spec.Stays && t.mod != "" {
			travellers = append(travellers, t)
		}
	}
	return t
}

func searchKinds(name string) (at int, found bool) {
	return slices.BinarySearchFunc(kinds, name, func(k Kind, name string) int { return cmp.Compare(k.Name(), name) })
}

// kindCalled is nil for a name that nothing has registered.
func kindCalled(name string) Kind {
	if at, found := searchKinds(name); found {
		return kinds[at]
	}
	return nil
}

// Kinds lists the registered components by name.
func Kinds() []Kind { return slices.Clone(kinds) }

// Name is stable across releases.
func (t *Type[T]) Name() string { return t.name }

// Spec is what the component was registered with.
func (t *Type[T]) Spec() Spec { return t.spec }

// Get returns an entity's component, or nil. In the render world it is the newer of a Pair.
func (t *Type[T]) Get(w *World, id ID) *T {
	e := w.entry(id)
	if e == nil || !e.HasComponent(t.stored(w)) {
		return nil
	}
	return t.in(w, e)
}

// Edit is Get for writing: it has an OnChange component copied by the next snapshot, and a card's saved.
func (t *Type[T]) Edit(w *World, id ID) *T {
	value := t.Get(w, id)
	if value != nil {
		if w.touch(id); t.spec.Saved {
			w.soil(id)
		}
	}
	return value
}

// Set gives a living entity the component, or replaces its value.
func (t *Type[T]) Set(w *World, id ID, value T) {
	w.attach(id, t.single)
	*t.Edit(w, id) = value
}

// Remove takes the component from an entity that has it.
func (t *Type[T]) Remove(w *World, id ID) {
	if t.Edit(w, id) != nil {
		w.detach(id, t.single)
	}
}

// With makes a part for World.Create.
func (t *Type[T]) With(value T) Part {
	return Part{t.single, func(e *donburi.Entry) { t.single.SetValue(e, value) }}
}

func (t *Type[T]) owner() string { return t.mod }

func (t *Type[T]) paired(w *World) bool { return w.drawn && t.pair != nil }

func (t *Type[T]) stored(w *World) donburi.IComponentType {
	if t.paired(w) {
		return t.pair
	}
	return t.single
}

func (t *Type[T]) in(w *World, e *donburi.Entry) *T {
	if t.paired(w) {
		return &t.pair.Get(e).After
	}
	return t.single.Get(e)
}

func (t *Type[T]) value(w *World, e *donburi.Entry) reflect.Value {
	if t.paired(w) {
		return reflect.ValueOf(t.pair.Get(e)).Elem()
	}
	return reflect.ValueOf(t.single.Get(e)).Elem()
}
