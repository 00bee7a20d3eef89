package systems

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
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
	var found bool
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
	least, most := species.Depths()
	displace(g, id, now, least, most, species.Undergrowth()) // undergrowth would pile up along a new bank
}

// rescueItems does the same for items whose land has been dug away, or whose water has been filled. A fence or a hedge
// opens instead. It reports whether any item may have moved.
func rescueItems(g *Game) (moved bool) {
	gr := sharedGround.Of(g.World)
	for i, id := range gr.items.Refresh() {
		kind, at := gr.kinds[i].Kind, gr.itemsAt[i].At
		least, most := kind.Depths()
		wet := g.Shore.Distance(at) > 0
		if wet && most < 0 || !wet && least > 0 || ecs.Peek(c.Displacements, g.World, id) != nil {
			displace(g, id, at, least, most, kind.Drawn())
			moved = true
		}
	}
	return moved
}

// displace keeps a thing at its home if Shore.Distance there lies in a range. Else it moves near by, or lies dormant if it
// is rooted or finds no place.
func displace(g *Game, id c.ID, now mgl32.Vec2, least, most float32, rooted bool) {
	home := now
	if d := c.Displacements.Get(g.World, id); d != nil {
		home = d.Home
	}
	at, found := g.Shore.Between(home, least, most)
	if at == home && found {
		c.Displacements.Remove(g.World, id)
	} else {
		dormant := !found || at.Sub(home).Len() > 4 || rooted
		c.Displacements.Set(g.World, id, c.Displacement{Home: home, Dormant: dormant})
		if dormant {
			at = home
		}
	}
	if at != now {
		c.Placements.Edit(g.World, id).At = at
	}
}
