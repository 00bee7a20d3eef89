package render

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/terrain"
	"nishiki/render/internal/view"
)

// Home returns to the view of all the ponds.
func (c *Camera) Home() {
	c.goal = c.framePonds()
	c.homeM = c.goal.DistanceM
	c.now.Yaw = float32(math.Remainder(float64(c.now.Yaw), scalar.Tau)) // by the short way round
}

// overview is the nearest view from the south that shows the whole central part of the garden.
func (c *Camera) overview() view.Orbit {
	orbit := view.Orbit{Target: mgl32.Vec3{0.9, 0, 0.06 * c.heart[1]}, Pitch: mgl32.DegToRad(c.tuning.StartPitch)}
	for orbit.DistanceM = 8; ; orbit.DistanceM *= 1.02 {
		lens := c.lensAt(orbit)
		west, _, _ := lens.Project(orbit.Target[0]-c.heart[0], 0, c.heart[1]*0.4)
		_, south, _ := lens.Project(0, 0, c.heart[1])
		if west >= 0 && south <= lens.Height && orbit.DistanceM > c.heart[1] {
			return orbit
		}
	}
}

// framePonds is the overview, moved and widened as far as it takes to show every pond.
func (c *Camera) framePonds() view.Orbit {
	orbit, edges := c.overview(), pondEdges(c.shore)
	hidesOne := func() bool {
		lens := c.lensAt(orbit)
		return slices.ContainsFunc(edges, func(at mgl32.Vec2) bool {
			x, y, _ := lens.Project(at[0], 0, at[1])
			return x < 0 || y < 0 || x > lens.Width || y > lens.Height
		})
	}
	if !hidesOne() {
		return orbit
	}
	all := view.Around(edges[0], 0)
	for _, at := range edges {
		all = all.Union(view.Around(at, 0))
	}
	// What is nearer looks larger, so the middle of the picture lies a little toward the camera.
	orbit.Target = mgl32.Vec3{(all.West + all.East) / 2, 0, scalar.Mix(all.North, all.South, 0.57)}
	for hidesOne() {
		orbit.DistanceM *= 1.02
	}
	orbit.DistanceM *= 1.06
	return orbit
}

// pondEdges samples the water near the banks of every pond but the stream.
func pondEdges(shore *terrain.Shore) (edges []mgl32.Vec2) {
	const mostAcross = 256
	stride := 1 + max(shore.Columns, shore.Rows)/mostAcross
	for row := 0; row < shore.Rows; row += stride {
		for column := 0; column < shore.Columns; column += stride {
			at := shore.Centre(column, row)
			pond, wet := shore.PondAt(at)
			if wet && !shore.Ponds[pond].Stream && shore.Tends(at) && shore.Distance(at) < 0.4*float32(stride) {
				edges = append(edges, at)
			}
		}
	}
	return edges
}

// Roam sets the goal to where a player who looks around the garden would be after some seconds. It pans, turns by up
// to 30 degrees a second and zooms, and never rests.
func (c *Camera) Roam(seconds float32) {
	c.goal = c.overview()
	radiusM := 0.1 * c.goal.DistanceM
	south, east := scalar.Sincos(0.9 * seconds)
	c.Centre(c.target().Add(mgl32.Vec2{east, 0.7 * south}.Mul(radiusM)))
	c.Orbit(0.6*scalar.Sin(0.6*seconds)+0.15*scalar.Sin(1.1*seconds), 0.06*scalar.Sin(0.5*seconds))
	c.goal.DistanceM *= 0.95 + 0.2*scalar.Sin(1.3*seconds)
}
