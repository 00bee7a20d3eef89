package systems

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/procgen/plant"
	"nishiki/procgen/terrain"
)

const (
	maxBrushM = 8
	// mostEdits and historyCells bound what Restore keeps: fewer steps in a very large garden.
	mostEdits    = 64
	historyCells = 24 << 20
)

// edit is what Restore needs to undo a stroke, or else a move.
type edit struct {
	land     *terrain.Map
	thing    c.ID
	was      c.Placement
	releases int // made before it
}

func (g *Game) remember(e edit) {
	e.releases = c.Streams.Get(g.World, c.Garden).Releases
	steps := min(mostEdits, max(4, historyCells/len(g.Shore.Wet)))
	g.history = append(slices.Delete(g.history, 0, max(0, len(g.history)+1-steps)), e)
}

var _ = Handle(func(g *Game, r c.Reshape) {
	land := c.Terrains.Get(g.World, c.Garden)
	sized := r.RadiusM > 0 && r.RadiusM <= maxBrushM
	if g.founding() || !sized || !land.Map.Tends(r.From) || !land.Map.Tends(r.To) {
		return
	}
	if n := len(g.history); !r.Continues || n == 0 || g.history[n-1].land == nil {
		g.remember(edit{land: land.Map})
	}
	if r.Fill {
		land.Map = land.Map.Filled(r.From, r.To, r.RadiusM)
	} else {
		land.Map = land.Map.Dug(r.From, r.To, r.RadiusM)
	}
})

var _ = Handle(func(g *Game, m c.Move) {
	was, growing := c.Placements.Get(g.World, m.Thing), c.Plants.Get(g.World, m.Thing)
	if growing == nil && c.Items.Get(g.World, m.Thing) == nil || !(mgl32.Abs(m.To.Turn) < math.MaxFloat32) {
		return
	}
	if !g.Shore.Tends(m.To.At) && m.To.At != was.At {
		g.Notify(c.Notice{Text: "That is outside the garden."})
		return
	}
	if growing != nil {
		least, most := growing.Species.Depths()
		at, found := g.Shore.Between(m.To.At, least, most)
		if !found || at.Sub(m.To.At).Len() > c.NudgeM {
			g.Notify(c.Notice{Text: "The " + growing.Species.String() + " cannot grow there."})
			return
		}
		m.To.At = at
	}
	if undo := (edit{thing: m.Thing, was: *was}); g.place(m.Thing, m.To) {
		g.remember(undo)
		if g.Shore.Distance(m.To.At) > 0 {
			g.Ripple(c.Ripple{At: m.To.At, RadiusM: 0.4, DepthM: 0.06, Droplets: 10})
		}
	}
})

// place stands a plant or item somewhere, unless that leaves the koi no pond.
func (g *Game) place(id c.ID, to c.Placement) bool {
	was := *c.Placements.Get(g.World, id)
	c.Placements.Set(g.World, id, to)
	c.Displacements.Remove(g.World, id)
	if !g.adopt(g.Shore) {
		c.Placements.Set(g.World, id, was)
		return false
	}
	return true
}

var _ = Handle((*Game).restore)

func (g *Game) restore(c.Restore) {
	if len(g.history) == 0 {
		return
	}
	last := g.history[len(g.history)-1]
	g.history = slices.Delete(g.history, len(g.history)-1, len(g.history))
	if last.land != nil {
		c.Terrains.Get(g.World, c.Garden).Map = last.land
	} else if c.Placements.Get(g.World, last.thing) != nil {
		g.place(last.thing, last.was)
	}
}

// transplant keeps a plant at its home if it can grow there, and else as near as it can.
func (g *Game) transplant(id c.ID, species plant.Species, now mgl32.Vec2) {
	home := now
	if d := c.Displacements.Get(g.World, id); d != nil {
		home = d.Home
	}
	least, most := species.Depths()
	at, found := g.Shore.Between(home, least, most)
	if at == home && found {
		c.Displacements.Remove(g.World, id)
	} else {
		// Undergrowth would pile up along a new bank.
		dormant := !found || at.Sub(home).Len() > 4 || species == plant.Grass || species == plant.Fern
		if c.Displacements.Set(g.World, id, c.Displacement{Home: home, Dormant: dormant}); dormant {
			at = home
		}
	}
	if at != now {
		c.Placements.Edit(g.World, id).At = at
	}
}
