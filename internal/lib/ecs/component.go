package ecs

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"sync/atomic"
	"unsafe"

	"github.com/yohamta/donburi"

	"nishiki/internal/lib/origin"
)

// Snapshot says whether and when a component is copied into the render world.
type Snapshot uint8

const (
	// NotDrawn components stay in the simulation's world.
	NotDrawn Snapshot = iota
	// OnChange components are copied after Get, Edit or Set. What they point to is shared, so it must never change.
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
	// Dense components lie side by side in memory. It suits those that each tick or frame visits on every entity.
	Dense bool
	// A mod's Saved component travels with its entity to other players, unless it Stays, as one that holds IDs must.
	Stays bool
	// ActiveOnly components are removed when their entity is parked, as when a koi becomes a card.
	ActiveOnly bool
}

// Pair is a component as the last two ticks left it.
type Pair[T any] struct{ Before, After T }

// Component is a registered component of any Go type.
type Component interface {
	// Name is stable across releases.
	Name() string
	Spec() Spec
	// Owner is the mod that registered it, or empty for the game.
	Owner() string
	// Remove takes the component from an entity that has it.
	Remove(w *World, id ID)

	hashed() bool
	frozen() bool
	valueType() reflect.Type
	part(value reflect.Value) Part
	stored(w *World) donburi.IComponentType
	value(w *World, e *donburi.Entry) reflect.Value
	column() Column
	decodeColumn(data []byte) (Column, error)
	pack(w *World, id ID) (data []byte, has bool)
	read(data []byte, base Base) Reading
	editionCell() *atomic.Pointer[Edition]
	layout() string
	mirror(m *Mirror, from, to *donburi.Entry, fresh bool)
	addresses(w *World) func(visit func(ID, unsafe.Pointer))
	set(w *World, id ID, value reflect.Value)
	addSlabs(map[donburi.IComponentType]placer)
	follower(sim, render *World) func()
	trailer(sim, render *World) func()
}

// Type is a registered component that holds a T.
type Type[T any] struct {
	name     string
	spec     Spec
	owner    string
	unhashed bool
	edition  atomic.Pointer[Edition]
	equal    func(a, b *T) bool // nil unless it is frozen
	single   *donburi.ComponentType[T]
	pair     *donburi.ComponentType[Pair[T]]
}

// registry is in order of name.
var registry []Component

// Register adds a component to the registry. Call it in a package-level variable.
func Register[T any](owner, name string, spec Spec) *Type[T] {
	t := &Type[T]{name: name, spec: spec, owner: owner, single: donburi.NewComponentType[T]().SetName(name)}
	if spec.Snapshot == EveryTick {
		t.pair = donburi.NewComponentType[Pair[T]]().SetName(name)
	}
	if err := origin.Plain(reflect.TypeFor[T]()); spec.Saved && err != nil {
		origin.Blame(owner, fmt.Errorf("the component %q cannot be saved: %w", name, err))
		return t
	}
	if origin.Claim(owner, "component", name) {
		at, _ := search(name)
		registry = slices.Insert(registry, at, Component(t))
		origin.OnRevoke(func() { registry = slices.DeleteFunc(slices.Clone(registry), func(c Component) bool { return c == t }) })
	}
	return t
}

// RegisterNote adds a component of the game's that is saved but not hashed. It is about a game, and no part of it.
func RegisterNote[T any](name string) *Type[T] {
	t := Register[T](origin.Game, name, Spec{Saved: true})
	t.unhashed = true
	return t
}

func search(name string) (at int, found bool) {
	return slices.BinarySearchFunc(registry, name, func(c Component, name string) int { return cmp.Compare(c.Name(), name) })
}

// Called is the component with a name, or nil.
func Called(name string) Component {
	if at, found := search(name); found {
		return registry[at]
	}
	return nil
}

// Components lists the registered components by name. Do not change the slice.
func Components() []Component { return registry }

// Name is stable across releases.
func (t *Type[T]) Name() string { return t.name }

// Spec is what the component was registered with.
func (t *Type[T]) Spec() Spec { return t.spec }

// Owner is the mod that registered the component, or empty for the game.
func (t *Type[T]) Owner() string { return t.owner }

// Get returns an entity's component, or nil. What is written through it in this tick reaches the render world and
// the save. In the render world it is the newer of a Pair.
func (t *Type[T]) Get(w *World, id ID) *T {
	e := w.entry(id)
	if e == nil || !e.HasComponent(t.stored(w)) {
		return nil
	}
	if !w.isRenderWorld {
		t.mayChange(w, id, e)
	}
	return t.writable(w, e)
}

// Edit is Get, for where a reader should see that the value is written.
func (t *Type[T]) Edit(w *World, id ID) *T { return t.Get(w, id) }

// Peek is Get for code that only reads, and does so for many entities. It marks nothing as changed.
func Peek[T any](t *Type[T], w *World, id ID) *T {
	e := w.entry(id)
	if e == nil || !e.HasComponent(t.stored(w)) {
		return nil
	}
	return t.in(w, e)
}

// Holds reports whether an entity has a component.
func Holds(w *World, id ID, component Component) bool {
	e := w.entry(id)
	return e != nil && e.HasComponent(component.stored(w))
}

// mayChange has the next snapshot copy this component of an entity, and the next save write it.
func (t *Type[T]) mayChange(w *World, id ID, e *donburi.Entry) {
	if t.spec.Snapshot == OnChange {
		w.markValue(t, id)
	}
	if t.spec.Saved && isParked(w, e) {
		w.dirtyForSave(id)
	}
}

// Set gives an entity the component, or replaces its value. It does nothing if the entity is gone.
func (t *Type[T]) Set(w *World, id ID, value T) {
	if !w.Alive(id) {
		return
	}
	w.attach(id, t.single)
	*t.Get(w, id) = value
}

// Remove takes the component from an entity that has it.
func (t *Type[T]) Remove(w *World, id ID) {
	if t.Get(w, id) != nil {
		w.detach(id, t.single)
	}
}

// With makes a part for World.Create.
func (t *Type[T]) With(value T) Part {
	return Part{t.single, func(e *donburi.Entry) { t.single.SetValue(e, value) }}
}

func (t *Type[T]) paired(w *World) bool { return w.isRenderWorld && t.pair != nil }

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

func (t *Type[T]) hashed() bool { return t.spec.Saved && !t.unhashed }

func (t *Type[T]) editionCell() *atomic.Pointer[Edition] { return &t.edition }

func (t *Type[T]) layout() string {
	return describeLayout(reflect.TypeFor[T](), map[reflect.Type]bool{})
}
