package systems

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/procgen/plant"
	"nishiki/procgen/terrain"
)

var _ = handle(handleReshape)

func handleReshape(g *Game, r c.Reshape) {
	change := (*terrain.Map).Dug
	if r.Fill {
		change = (*terrain.Map).Filled
	}
	stroke := c.Stroke{From: r.From, To: r.To, RadiusM: r.RadiusM, Continues: r.Continues}
	allowed := editLand(g, stroke, func(m *terrain.Map) *terrain.Map {
		next := change(m, r.From, r.To, r.RadiusM)
		m.Plot(c.Progresses.Get(g.World, c.Garden).LandM).Confine(m, next)
		return next
	})
	if allowed {
		g.Emit(c.Reshaped{At: r.To, RadiusM: r.RadiusM, Filled: r.Fill})
	}
}

// siteFor is the place at or close to a point that suits eggs, a plant or an item, or else why there is none.
func siteFor(g *Game, id c.ID, near mgl32.Vec2) (at mgl32.Vec2, why *assets.Message) {
	thing, _ := c.ThingOf(g.World, id)
	return siteOf(g, &thing, near)
}

// siteOf is siteFor for a thing that may have no entity yet.
func siteOf(g *Game, thing *c.Thing, near mgl32.Vec2) (at mgl32.Vec2, why *assets.Message) {
	at, found := near, true
	switch {
	case trespass(g, near) != nil:
		return near, trespass(g, near)
	case thing.Kind == c.EggCard:
		at, found = g.Shore.Water(near, 0.3)
		found = found && !g.Shore.InStream(at)
		why = assets.NewMessage("pond.needs_pond")
	default:
		least, most := thing.Depths()
		at, found = g.Shore.Between(near, least, most)
		why = assets.NewMessage("pond.cannot_grow", thingName(*thing))
		if thing.Kind != c.PlantCard {
			why = assets.NewMessage("pond.cannot_stand", thingName(*thing))
		}
	}
	if !found || at.Sub(near).Len() > c.NudgeM {
		return near, why
	}
	return at, nil
}

func setDown(g *Game, at mgl32.Vec2) {
	soundAt(g, "set_down", at, 1)
	if g.Shore.Distance(at) > 0 {
		g.Ripple(c.Ripple{At: at, RadiusM: 0.4, DepthM: 0.06, Droplets: 10})
	}
}

// transplant keeps a plant at its home if it can grow there, and else as near as it can.
func transplant(g *Game, id c.ID, species plant.Species, now mgl32.Vec2) {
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
		dormant := !found || at.Sub(home).Len() > 4 || species.Undergrowth()
		c.Displacements.Set(g.World, id, c.Displacement{Home: home, Dormant: dormant})
		if dormant {
			at = home
		}
	}
	if at != now {
		c.Placements.Edit(g.World, id).At = at
	}
}
