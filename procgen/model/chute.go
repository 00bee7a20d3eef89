package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
)

// Chute is one drop of a waterfall: a sheet of water that runs over a ledge and lands at the end of its path.
type Chute struct {
	Path   Curve
	WidthM float32
}

// NewChute is water that runs from a point on a ledge, and leaves it to land at another.
func NewChute(from, to mgl32.Vec3, widthM float32) Chute {
	run := mgl32.Vec3{to[0] - from[0], 0, to[2] - from[2]}
	lip := from.Add(run.Mul(0.95))
	lip[1] -= 0.08 * (from[1] - to[1])
	return Chute{Curve{from, from.Add(run.Mul(0.6)), lip, to}, widthM}
}

// Placed is the chute of a thing that is scaled, turned from x toward z, and moved.
func (c Chute) Placed(scale, turn float32, origin mgl32.Vec3) Chute {
	for i, at := range c.Path {
		c.Path[i] = mgl32.Rotate3DY(-turn).Mul3x1(at.Mul(scale)).Add(origin)
	}
	c.WidthM *= scale
	return c
}

// Forward is the level direction in which the water runs.
func (c Chute) Forward() mgl32.Vec3 {
	return mgl32.Vec3{c.Path[3][0] - c.Path[0][0], 0, c.Path[3][2] - c.Path[0][2]}.Normalize()
}

// At is a point of the sheet, from -1 to 1 across it and from 0 to 1 down it. The sheet spreads as it drops, and is bowed.
func (c Chute) At(across, down float32) mgl32.Vec3 {
	forward := c.Forward()
	aside := forward.Cross(mgl32.Vec3{0, 1, 0}).Mul(across * c.WidthM / 2 * (0.8 + 0.3*down))
	return c.Path.At(down).Add(aside).Sub(forward.Mul(0.14 * c.WidthM * across * across * down))
}

// Chute adds a chute's water at rest, with the pool that it runs out of, as cards and reflections show it. In the garden, moving water is drawn over it.
func (m *Mesh) Chute(c Chute, water, foam assets.Color) {
	rows := [Levels]int{7, 3, 0}[m.level]
	if rows == 0 {
		return
	}
	first, firstVertex := len(m.heights), len(m.Vertices)
	forward := c.Forward()
	pool := forward.Mul(0.42 * c.WidthM)
	m.Clump(Clump{
		Sprite: Disc, At: c.Path.At(0.12).Sub(mgl32.Vec3{0, 0.015, 0}), Along: pool, Across: pool.Cross(mgl32.Vec3{0, 1.15, 0}),
		Paint: func(v *Vertex, rim float32) { v.Normal, v.Color = mgl32.Vec3{0, 1, 0}, water.Scale(0.85-0.35*rim) },
	})
	m.Grid(Torrent, 2, rows, func(u, v float32) Vertex {
		normal := mgl32.Vec3{0, 1, 0}.Add(forward.Mul(1.3 * v * v)).Normalize()
		return Vertex{At: c.At(2*u-1, v), Normal: normal, Color: water.Mix(foam, 0.7*scalar.Smoothstep(0.3, 1, v)).Scale(0.8 + 0.25*v)}
	})
	along := forward.Mul(0.36 * c.WidthM)
	m.Clump(Clump{
		Sprite: Foam, At: c.Path[3].Add(mgl32.Vec3{0, 0.02, 0}), Along: along, Across: along.Cross(mgl32.Vec3{0, 1.7, 0}),
		Paint: func(v *Vertex, rim float32) {
			v.Normal, v.Color = mgl32.Vec3{0, 1, 0}, foam.Mix(water, 0.4*rim).Scale(0.9)
		},
	})
	for i := firstVertex; i < len(m.Vertices); i++ {
		m.Vertices[i].Bare = true
	}
	for i := first; i < len(m.heights); i++ {
		m.heights[i] += 0.2 // after the stone that it runs over
	}
}
