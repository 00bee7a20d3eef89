package systems

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/season"
)

const (
	// ambienceEveryS is how often the lasting sounds are posted: often enough that they last through a run of slow ticks.
	ambienceEveryS = 0.08
	// fountainsHeard are those nearest to where the player looks.
	fountainsHeard = 3
)

// soundGarden posts the sounds that last. Their files decide what the weather and the hour do to them.
var soundGarden = System{Name: "ambience", WhilePaused: true, Start: func(g *Game) func() {
	var fountains []c.Sound
	items := g.World.Query(c.Has(c.Items), c.Has(c.Placements))
	return func() {
		if g.setup.Sound == nil || g.Shore == nil || g.synced%int64(ambienceEveryS/g.TickS()+1) != 0 {
			return
		}
		ears := onWater(g.focus.At)
		for _, event := range [...]string{"wind", "rain", "birds", "insects", "music"} {
			g.Sound(c.Sound{Event: event, At: ears})
		}
		for _, s := range season.All {
			if ecs.Peek(c.Skies, g.World, c.Garden).Year.Share(s) > 0 {
				g.Sound(c.Sound{Event: s.String(), At: ears})
			}
		}
		g.Sound(c.Sound{Event: "stream", At: onWater(streamNear(g, g.focus.At))})

		fountains = fountains[:0]
		for _, id := range items.Refresh() {
			item := c.Items.Get(g.World, id)
			if event := item.Kind.Sound(); event != "" {
				spout, _ := item.Spout()
				at := c.Placements.Get(g.World, id).Place(mgl32.Vec2{spout[0], spout[2]})
				fountains = append(fountains, c.Sound{Event: event, From: id, At: onWater(at), SizeM: item.Size})
			}
		}
		slices.SortStableFunc(fountains, func(a, b c.Sound) int { return cmp.Compare(a.At.Sub(ears).LenSqr(), b.At.Sub(ears).LenSqr()) })
		for _, fountain := range fountains[:min(len(fountains), fountainsHeard)] {
			g.Sound(fountain)
		}
	}
}}

// streamNear is the point in the middle of the stream that is nearest to a place. Still water is silent, so below
// a dam it is where the current ends.
func streamNear(g *Game, at mgl32.Vec2) mgl32.Vec2 {
	stretch, flow := g.Shore.Stream.Nearest(at)
	points := g.Shore.Stream.Points
	running := stretch + 1
	for running > 0 && g.Shore.Flow(points[running]).Len() < 0.2 {
		running--
	}
	if running < stretch-1 {
		return points[running]
	}
	from := points[stretch]
	to := points[stretch+1]
	return from.Add(flow.Mul(scalar.Clamp(at.Sub(from).Dot(flow), 0, to.Sub(from).Len())))
}

func onWater(at mgl32.Vec2) mgl32.Vec3 { return mgl32.Vec3{at[0], 0, at[1]} }
