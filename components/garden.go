package components

import (
	"nishiki/procgen/terrain"
)

// Garden is the entity that holds what there is only one of.
const Garden ID = 1

// The garden's own components.
var (
	Clocks    = Register[Clock]("clock", Spec{Saved: true, Snapshot: EveryTick})
	Chances   = Register[Chance]("chance", Spec{Saved: true})
	Terrains  = Register[Terrain]("terrain", Spec{Saved: true})
	Foundings = Register[Founding]("founding", Spec{Saved: true, Snapshot: OnChange})
	// Shores is missing until the first shore has been derived from the terrain.
	Shores = Register[*terrain.Shore]("shore", Spec{Snapshot: OnChange})
	// Grounds is the shore as pixels for the shaders.
	Grounds = Register[Generated[*terrain.Ground]]("ground", Spec{Snapshot: OnChange})
)

// Clock is the garden's time, which stands still in a pause.
type Clock struct {
	Ticks   int64
	Seconds float64
	Paused  bool
}

// Chance is a source of random numbers whose whole state is plain data. It is a rand.Source.
type Chance struct{ State uint64 }

// Uint64 draws the next number, by SplitMix64.
func (c *Chance) Uint64() uint64 {
	c.State += 0x9e3779b97f4a7c15
	z := (c.State ^ c.State>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Between draws a number from lo up to hi.
func (c *Chance) Between(lo, hi float32) float32 { return lo + (hi-lo)*float32(c.Uint64()>>40)/(1<<24) }

// Times rounds a mean count up or down.
func (c *Chance) Times(mean float32) int { return int(mean + c.Between(0, 1)) }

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
