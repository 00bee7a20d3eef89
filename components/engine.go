package components

import (
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/origin"
)

// The engine's types, so that this package is all that a mod imports. For their methods: go doc nishiki/internal/lib/ecs World.
type (
	// World holds entities. Its methods are Create, Destroy, Alive, Len, Query, Holders and Hash.
	World = ecs.World
	// ID names an entity for good, in the simulation's world and in the render world.
	ID = ecs.ID
	// Type is a registered component that holds a T. Its methods are Get, Edit, Set, Remove, With, Into, At and Of.
	Type[T any] = ecs.Type[T]
	// Component is a registered component of any Go type.
	Component = ecs.Component
	// Spec describes a component: Saved, Snapshot, Dense, Stays and ActiveOnly.
	Spec = ecs.Spec
	// Part is a component with its first value, for World.Create.
	Part = ecs.Part
	// Query finds entities. Refresh returns their IDs, and fills the slices that Into was given.
	Query = ecs.Query
	// Term is one condition of a query.
	Term = ecs.Term
	// Pair is an EveryTick component as the last two ticks left it.
	Pair[T any] = ecs.Pair[T]
	// Moment is the render world at the instant that a frame draws, which lies between two ticks.
	Moment = ecs.Moment
)

// Nobody is the ID of no entity.
const Nobody = ecs.Nobody

// When a component is copied into the render world, if ever. See Spec.Snapshot.
const (
	// OnChange components are copied after Get, Edit, Set or Each. What they point to is shared, so it must never change.
	OnChange = ecs.OnChange
	// EveryTick components are copied after every tick, and frames can interpolate them.
	EveryTick = ecs.EveryTick
)

// Register adds a mod's component. Call it in a package-level variable.
func Register[T any](name string, spec Spec) *Type[T] {
	return ecs.Register[T](origin.Caller(), name, spec)
}

// register adds one of the game's own components. Those are never packed into a card's mod data.
func register[T any](name string, spec Spec) *Type[T] {
	return ecs.Register[T](origin.Game, name, spec)
}

// Has matches entities with a component. A query skips cards unless one of its terms names Cards.
func Has(component Component) Term { return ecs.Has(component) }

// Lacks matches entities without a component.
func Lacks(component Component) Term { return ecs.Lacks(component) }

// Each calls visit with everything in the garden that has a component, in order of ID. It skips cards.
// visit may write through its pointer, and may create, change and destroy entities.
func Each[A any](w *World, a *Type[A], visit func(ID, *A)) { ecs.Each(w, a, visit) }

// Each2 is Each for entities with two components.
func Each2[A, B any](w *World, a *Type[A], b *Type[B], visit func(ID, *A, *B)) {
	ecs.Each2(w, a, b, visit)
}

// Each3 is Each for entities with three components.
func Each3[A, B, C any](w *World, a *Type[A], b *Type[B], c *Type[C], visit func(ID, *A, *B, *C)) {
	ecs.Each3(w, a, b, c, visit)
}
