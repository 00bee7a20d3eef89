package shell

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
)

// GardenState is what is true of the garden as a whole in this frame.
type GardenState struct {
	Tuning   *assets.Tuning
	Breeding *c.Breeding
	Clock    c.Clock
	Progress c.Progress
	Ponds    []c.PondCount
	Nests    []Nest

	eggs     *c.Query
	clutches []*c.Clutch
	places   []*c.Placement
}

// Nest is a clutch of eggs in a pond.
type Nest struct {
	ID c.ID
	At mgl32.Vec2
	c.Clutch
}

func (g *GardenState) read(scene *snapshot.Scene) {
	w := scene.World
	g.Tuning = scene.Tuning
	g.Breeding = c.LifeTuning.Of(scene.Tuning)
	if clock := c.Clocks.Get(w, c.Garden); clock != nil {
		g.Clock = *clock
	}
	if progress := c.Progresses.Get(w, c.Garden); progress != nil {
		g.Progress = *progress
	}
	if census := c.Censuses.Get(w, c.Garden); census != nil {
		g.Ponds = append(g.Ponds[:0], census.Ponds...)
	}
	if g.eggs == nil {
		g.eggs = w.Query(c.Clutches.Into(&g.clutches), c.Placements.Into(&g.places))
	}
	g.Nests = g.Nests[:0]
	for n, id := range g.eggs.Refresh() {
		g.Nests = append(g.Nests, Nest{id, g.places[n].At, *g.clutches[n]})
	}
}

// PondAt is the count of koi in the water at a place. It reports false on land, and before the first count.
func (ctx *Context) PondAt(at mgl32.Vec2) (c.PondCount, bool) {
	shore := ctx.Garden.Shore()
	pond, wet := shore.PondAt(at)
	if !wet || len(ctx.State.Ponds) != len(shore.Ponds) {
		return c.PondCount{}, false
	}
	return ctx.State.Ponds[pond], true
}

// Trespass says why the player may not dig or plant in a place. It is empty if they may.
func (ctx *Context) Trespass(at mgl32.Vec2) string {
	if why := ctx.State.Progress.Trespass(ctx.Garden.Shore().Map, at); why != nil {
		return why.String()
	}
	return ""
}
