package components

import (
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/planting"
	"nishiki/procgen/terrain"
)

// Garden is the entity that holds what there is only one of.
const Garden = ecs.First

// The garden's own components.
var (
	Clocks    = register[Clock]("clock", Spec{Saved: true, Snapshot: EveryTick})
	RNG       = register[Chance]("chance", Spec{Saved: true})
	Terrains  = register[Terrain]("terrain", Spec{Saved: true})
	Foundings = register[Founding]("founding", Spec{Saved: true, Snapshot: OnChange})
	// Shores is missing until the first shore has been derived from the terrain.
	Shores = register[*terrain.Shore]("shore", Spec{Snapshot: OnChange})
	// Grounds is the shore as pixels for the shaders.
	Grounds = register[Generated[*terrain.Ground]]("ground", Spec{Snapshot: OnChange})
)

// Clock is the garden's time, which stands still in a pause.
type Clock struct {
	Ticks   int64
	Seconds float64
	Paused  bool
}

// Chance is a deterministic random source whose whole state is plain data, so a component can hold one. It is a rand.Source.
type Chance = scalar.Chance

// Terrain is the land and water as last edited. The shore follows it after a fixed delay.
type Terrain struct {
	Map *terrain.Map
	// InForce is the map of the present shore, and Coming that of the next. Each is nil where it would be Map.
	InForce, Coming *terrain.Map
	ShoreDueIn      int // ticks until the next shore takes effect; 0 if none is coming
}

// Founding is what a new garden still has to put in place. It is removed when all is there.
type Founding struct {
	Seed    uint64
	Layout  planting.Layout
	Koi     int // to stock in all
	Plants  int // to plant in all; 0 for as many as suit it
	Stocked int
	Tries   int // places tried for them
	Ticks   int // since the first shore took effect
}

// Generated is a result of a procgen worker that only pictures use. It lands on no fixed tick, so no rule may read it.
type Generated[T any] struct {
	Value T
	Tick  int64 // the Scene.Tick at which it landed, to fade it in from
}
