package systems

import (
	"cmp"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
	"nishiki/procgen/terrain"
)

// ground holds the queries for everything that a change of shore may displace.
type ground struct {
	koi, items, plants, guests, afloat *c.Query

	poses                         []*c.Pose
	swims                         []*c.Swim
	kinds                         []*item.Item
	species                       []*plant.Plant
	itemsAt, plantsAt, floatingAt []*c.Placement
	guestKinds                    []*c.Guest
	guestsAt                      []*c.Placement
}

var sharedGround = ecs.NewResource(func(w *c.World) *ground {
	gr := &ground{}
	gr.koi = w.Query(c.Poses.Into(&gr.poses), c.Swims.Into(&gr.swims), c.Lacks(c.Flights))
	gr.items = w.Query(c.Items.Into(&gr.kinds), c.Placements.Into(&gr.itemsAt))
	gr.plants = w.Query(c.Plants.Into(&gr.species), c.Placements.Into(&gr.plantsAt))
	gr.guests = w.Query(c.Guests.Into(&gr.guestKinds), c.Placements.Into(&gr.guestsAt))
	gr.afloat = w.Query(c.Placements.Into(&gr.floatingAt), c.Lacks(c.Plants), c.Lacks(c.Items), c.Lacks(c.Guests))
	return gr
})

// shoreDelay is the ticks from an edit to its shore: several times what the terrain worker needs, so that the
// tick seldom waits.
func shoreDelay(m *terrain.Map) int { return 4 + m.Columns*m.Rows/40_000 }

// deriveShore has the terrain worker follow edits. It always takes the newest, and skips those made in between.
var deriveShore = System{Name: "shore", WhilePaused: true, Start: func(g *Game) func() {
	land := c.Terrains.Get(g.World, c.Garden)
	var coming *terrain.Map
	var next procgen.Future[*terrain.Shore]
	derive := func(m *terrain.Map) {
		coming, next = m, procgen.Promise(g.setup.Pool.Terrain, "shore", func() *terrain.Shore { return terrain.NewShore(m) })
	}
	if !isFounding(g) { // a saved garden, in which everything already fits
		g.Shore = WithItems(g.World, terrain.NewShore(cmp.Or(land.InForce, land.Map)))
		c.Shores.Set(g.World, c.Garden, g.Shore)
		namePonds(g, g.Shore)
		if land.ShoreDueIn > 0 {
			derive(cmp.Or(land.Coming, land.Map))
		}
	}
	other := func(m *terrain.Map) *terrain.Map {
		if m == land.Map {
			return nil
		}
		return m
	}
	return func() {
		if land.ShoreDueIn == 1 {
			coming = nil
			if applyShore(g, next()) {
				c.Grounds.Remove(g.World, c.Garden)
			} else {
				land.Map = g.Shore.Map
			}
		}
		land.ShoreDueIn = max(0, land.ShoreDueIn-1)
		if land.ShoreDueIn == 0 && (g.Shore == nil || g.Shore.Map != land.Map) {
			derive(land.Map)
			land.ShoreDueIn = shoreDelay(land.Map)
		}
		if g.Shore != nil {
			land.InForce, land.Coming = other(g.Shore.Map), other(coming)
		}
	}
}}

// applyShore installs a shore, or tells the player why it cannot.
func applyShore(g *Game, shore *terrain.Shore) bool {
	adopted := tryShore(g, shore)
	if !adopted {
		tell(g, assets.NewMessage("pond.last_pond"))
	}
	return adopted
}

// WithItems stands a world's items, and its solid guests, in a shore.
func WithItems(w *c.World, shore *terrain.Shore) *terrain.Shore {
	gr := sharedGround.Of(w)
	var obstacles []terrain.Obstacle
	for i := range gr.items.Refresh() {
		for _, disc := range gr.kinds[i].Footprint() {
			obstacles = append(obstacles, terrain.Obstacle{At: gr.itemsAt[i].Place(disc.At), RadiusM: disc.RadiusM})
		}
	}
	for i := range gr.guests.Refresh() {
		if radiusM := gr.guestKinds[i].SolidM(); radiusM > 0 {
			obstacles = append(obstacles, terrain.Obstacle{At: gr.guestsAt[i].At, RadiusM: radiusM})
		}
	}
	return shore.With(obstacles)
}

// tryShore stands the items in a shore and makes it the garden's, moving whatever no longer fits.
// It refuses one that would leave the koi nowhere to swim.
func tryShore(g *Game, shore *terrain.Shore) bool {
	gr := sharedGround.Of(g.World)
	shore = WithItems(g.World, shore)
	if !slices.ContainsFunc(shore.Ponds, habitable) {
		return false
	}
	before := cmp.Or(g.Shore, shore)
	g.Shore = shore
	c.Shores.Set(g.World, c.Garden, shore)
	namePonds(g, before)
	seatItems(g, shore)

	redirectFlights(g, before)
	for i, id := range gr.koi.Refresh() {
		gr.swims[i].ClearM = 0
		if hasShrunk(before, shore, gr.poses[i].Ground()) {
			gr.swims[i].HemmedS = hemmedS
		}
		if pose := gr.poses[i]; shore.Room(pose.Ground()) < bankClearance(pose)*0.9 {
			rehome(g, id, pose.Ground(), pose, before)
		}
	}
	for i, id := range gr.afloat.Refresh() {
		if at := gr.floatingAt[i].At; shore.Room(at) < 0.2 {
			c.Placements.Edit(g.World, id).At = refugeSince(g, before, at, &c.Pose{LengthM: 1})
		}
	}
	for i, id := range gr.plants.Refresh() {
		transplant(g, id, gr.species[i].Species, gr.plantsAt[i].At)
	}
	return true
}
