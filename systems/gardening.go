package systems

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/plant"
)

const maxBrushM = 8

var _ = Handle(func(g *Game, r c.Reshape) {
	land := c.Terrains.Get(g.World, c.Garden)
	sized := r.RadiusM > 0 && r.RadiusM <= maxBrushM
	if g.founding() || !sized {
		return
	}
	if why := cmp.Or(g.trespass(r.From), g.trespass(r.To)); why != "" {
		g.Notify(c.Notice{Text: why})
		return
	}
	if n := len(g.history); !r.Continues || n == 0 || g.history[n-1].land == nil {
		g.remember(edit{land: land.Map})
	}
	if r.Fill {
		land.Map = land.Map.Filled(r.From, r.To, r.RadiusM)
		g.soundAt("fill", r.To, r.RadiusM)
	} else {
		land.Map = land.Map.Dug(r.From, r.To, r.RadiusM)
		g.learn(c.Digging)
		g.soundAt("dig", r.To, r.RadiusM)
	}
})

var _ = Handle(func(g *Game, m c.Move) {
	was, there := g.standing(m.Thing)
	if !there || c.Poses.Get(g.World, m.Thing) != nil || !(mgl32.Abs(m.To.Turn) < math.MaxFloat32) {
		return
	}
	if m.To.At != was.At {
		var why string
		m.To.At, why = g.site(m.Thing, m.To.At)
		if why = cmp.Or(why, g.overcrowding(m.Thing, m.To.At)); why != "" {
			g.Notify(c.Notice{Text: why})
			return
		}
	}
	if g.place(m.Thing, m.To) {
		g.setDown(m.To.At)
		g.undoable("", func() {
			if c.Placements.Get(g.World, m.Thing) != nil {
				g.place(m.Thing, was)
			}
		})
	}
})

// site is the place at or close to a point that suits eggs, a plant or an item, or else why there is none.
func (g *Game) site(id c.ID, near mgl32.Vec2) (at mgl32.Vec2, why string) {
	thing, _ := c.ThingOf(g.World, id)
	at, found := near, true
	switch {
	case g.trespass(near) != "":
		return near, g.trespass(near)
	case thing.Kind == c.EggCard:
		at, found = g.Shore.Water(near, 0.3)
		found, why = found && !g.Shore.InStream(at), assets.Say("pond.needs_pond")
	case thing.Kind == c.PlantCard || thing.IsGuest():
		least, most := thing.Depths()
		at, found = g.Shore.Between(near, least, most)
		if why = assets.Say("pond.cannot_grow", thing.Called()); thing.IsGuest() {
			why = assets.Say("pond.cannot_stand", thing.Called())
		}
	}
	if !found || at.Sub(near).Len() > c.NudgeM {
		return near, why
	}
	return at, ""
}

func (g *Game) setDown(at mgl32.Vec2) {
	g.soundAt("set_down", at, 1)
	if g.Shore.Distance(at) > 0 {
		g.Ripple(c.Ripple{At: at, RadiusM: 0.4, DepthM: 0.06, Droplets: 10})
	}
}

// place stands a thing somewhere, unless that leaves the koi no pond.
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
