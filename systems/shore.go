package systems

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/procgen"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
	"nishiki/procgen/terrain"
)

// ground holds the queries for everything that a change of shore may displace.
type ground struct {
	koi, items, plants, afloat *c.Query

	poses                         []*c.Pose
	swims                         []*c.Swim
	kinds                         []*item.Item
	species                       []*plant.Plant
	itemsAt, plantsAt, floatingAt []*c.Placement
}

// shoreDelay is the ticks from an edit to its shore: several times what the terrain worker needs, so that the
// tick seldom waits.
func shoreDelay(m *terrain.Map) int { return 4 + m.Columns*m.Rows/40_000 }

// deriveShore has the terrain worker follow edits. It always takes the newest, and skips those made in between.
var deriveShore = System{Name: "shore", WhilePaused: true, Start: func(g *Game) func() {
	land, gr := c.Terrains.Get(g.World, c.Garden), &g.ground
	gr.koi = g.World.Query(c.Poses.Into(&gr.poses), c.Swims.Into(&gr.swims), c.Lacks(c.Flights))
	gr.items = g.World.Query(c.Items.Into(&gr.kinds), c.Placements.Into(&gr.itemsAt))
	gr.plants = g.World.Query(c.Plants.Into(&gr.species), c.Placements.Into(&gr.plantsAt))
	gr.afloat = g.World.Query(c.Placements.Into(&gr.floatingAt), c.Lacks(c.Plants), c.Lacks(c.Items))
	var next procgen.Future[*terrain.Shore]
	return func() {
		if land.ShoreDueIn > 0 {
			if land.ShoreDueIn--; land.ShoreDueIn > 0 {
				return
			}
			if g.adopt(next()) {
				c.Grounds.Remove(g.World, c.Garden)
			} else {
				land.Map = g.Shore.Map
			}
		}
		if edited := land.Map; g.Shore == nil || g.Shore.Map != edited {
			next = procgen.Promise(g.setup.Pool.Terrain, "shore", func() *terrain.Shore { return terrain.NewShore(edited) })
			land.ShoreDueIn = shoreDelay(edited)
		}
	}
}}

// adopt stands the items in a shore and makes it the garden's, moving whatever no longer fits.
// It refuses one that would leave the koi nowhere to swim.
func (g *Game) adopt(shore *terrain.Shore) bool {
	gr := &g.ground
	var obstacles []terrain.Obstacle
	for i := range gr.items.Refresh() {
		for _, disc := range gr.kinds[i].Footprint() {
			obstacles = append(obstacles, terrain.Obstacle{At: gr.itemsAt[i].Place(disc.At), RadiusM: disc.RadiusM})
		}
	}
	if shore = shore.With(obstacles); !slices.ContainsFunc(shore.Ponds, habitable) {
		g.Notify(c.Notice{Text: "The koi need at least one pond to swim in."})
		return false
	}
	g.Shore = shore
	c.Shores.Set(g.World, c.Garden, shore)

	for i, id := range gr.koi.Refresh() {
		gr.swims[i].ClearM = 0
		if pose := gr.poses[i]; shore.Room(pose.Ground()) < bankClearance(pose)*0.9 {
			g.rehome(id, pose.Ground(), pose)
		}
	}
	for i, id := range gr.afloat.Refresh() {
		if at := gr.floatingAt[i].At; shore.Room(at) < 0.2 {
			c.Placements.Edit(g.World, id).At = g.refuge(at, &c.Pose{LengthM: 1})
		}
	}
	for i, id := range gr.plants.Refresh() {
		g.transplant(id, gr.species[i].Species, gr.plantsAt[i].At)
	}
	return true
}

// rehome throws a koi from where it cannot swim to where it can. One that is passing stays in the stream if it may.
func (g *Game) rehome(id c.ID, from mgl32.Vec2, pose *c.Pose) {
	if at, found := g.Shore.Water(from, bankClearance(pose)); found && g.Shore.InStream(at) && c.Passers.Get(g.World, id) != nil {
		g.leap(id, at)
	} else {
		g.leap(id, g.refuge(from, pose))
	}
}

// roomyM is the room that the longest koi needs.
const roomyM = 0.45

func habitable(pond terrain.Pond) bool { return !pond.Stream && pond.MostRoom >= roomyM }

// refuge is the place in a pond nearest to a point at which a koi can swim. There always is one.
func (g *Game) refuge(near mgl32.Vec2, pose *c.Pose) mgl32.Vec2 {
	if at, found := g.Shore.Water(near, bankClearance(pose)); found && !g.Shore.InStream(at) {
		return at
	}
	best, bestM := near, float32(math.MaxFloat32)
	for _, pond := range g.Shore.Ponds {
		if m := pond.Deepest.Sub(near).Len(); m < bestM && habitable(pond) {
			best, bestM = pond.Deepest, m
		}
	}
	return best
}
