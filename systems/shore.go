package systems

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/procgen"
	"nishiki/procgen/terrain"
)

// maxBrushM bounds one Reshape.
const maxBrushM = 8

var _ = Handle(func(g *Game, r c.Reshape) {
	land := c.Terrains.Get(g.World, c.Garden)
	if g.founding() || !land.Map.Contains(r.At) || !(r.RadiusM > 0 && r.RadiusM <= maxBrushM) {
		return
	}
	if r.Fill {
		land.Map = land.Map.Filled(r.At, r.RadiusM)
	} else {
		land.Map = land.Map.Dug(r.At, r.RadiusM)
	}
})

// shoreDelay is the ticks from an edit to its shore: several times what the terrain worker needs, so that the
// tick seldom waits.
func shoreDelay(m *terrain.Map) int { return 4 + m.Columns*m.Rows/40_000 }

// deriveShore has the terrain worker follow edits. Those made meanwhile share the next job.
var deriveShore = System{Name: "shore", WhilePaused: true, Start: func(g *Game) func() {
	land := c.Terrains.Get(g.World, c.Garden)
	var next procgen.Future[*terrain.Shore]
	var poses []*c.Pose
	var swims []*c.Swim
	koi := g.World.Query(c.Poses.Into(&poses), c.Swims.Into(&swims), c.Lacks(c.Flights))
	return func() {
		if land.ShoreDueIn > 0 {
			if land.ShoreDueIn--; land.ShoreDueIn > 0 {
				return
			}
			shore := next()
			if !hasPond(shore) {
				land.Map = g.Shore.Map
				g.Notify(c.Notice{Text: "The koi need at least one pond."})
				return
			}
			g.Shore = shore
			c.Shores.Set(g.World, c.Garden, shore)
			c.Grounds.Remove(g.World, c.Garden)
			for i, id := range koi.Refresh() {
				swims[i].ClearM = 0
				if shore.Distance(poses[i].Ground()) < bankClearance(poses[i]) {
					g.leap(id, g.refuge(poses[i].Ground(), poses[i]))
				}
			}
		}
		if edited := land.Map; g.Shore == nil || g.Shore.Map != edited {
			next = procgen.Promise(g.setup.Pool.Terrain, "shore", func() *terrain.Shore { return terrain.NewShore(edited) })
			land.ShoreDueIn = shoreDelay(edited)
		}
	}
}}

// roomyM is the distance from the bank that the longest koi needs.
const roomyM = 0.6

func habitable(shore *terrain.Shore, pond terrain.Pond) bool {
	return !pond.Stream && shore.Distance(pond.Deepest) >= roomyM
}

func hasPond(shore *terrain.Shore) bool {
	return slices.ContainsFunc(shore.Ponds, func(pond terrain.Pond) bool { return habitable(shore, pond) })
}

// refuge is the place in a pond nearest to a point at which a koi can swim. There always is one.
func (g *Game) refuge(near mgl32.Vec2, pose *c.Pose) mgl32.Vec2 {
	if at, found := g.Shore.Water(near, bankClearance(pose)); found && !g.Shore.InStream(at) {
		return at
	}
	best, bestM := near, float32(math.MaxFloat32)
	for _, pond := range g.Shore.Ponds {
		if m := pond.Deepest.Sub(near).Len(); m < bestM && habitable(g.Shore, pond) {
			best, bestM = pond.Deepest, m
		}
	}
	return best
}
