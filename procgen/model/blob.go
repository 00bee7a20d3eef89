package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
)

// Blob adds a smooth ellipsoid, which is enough to make a creature of. radii run along x, y and z before it is turned
// about y. A blob covers those whose tops are lower. Its model must be Solid.
func (m *Mesh) Blob(middle, radii mgl32.Vec3, turn float32, color assets.Color) {
	around := max(6, 16>>m.level+int(40*max(radii[0], radii[2]))>>m.level)
	first := len(m.Vertices)
	triangles := len(m.heights)
	turned := mgl32.Rotate3DY(-turn)
	m.Grid(Disc, around, around/2, func(u, v float32) Vertex {
		sin, cos := scalar.Sincos(u * scalar.Tau)
		out, up := scalar.Sincos((1 - v) * scalar.Tau / 2)
		at, normal := mgl32.Vec3{cos * out, up, sin * out}, mgl32.Vec3{}
		for axis := range at {
			at[axis], normal[axis] = at[axis]*radii[axis], at[axis]/radii[axis]
		}
		return Vertex{At: middle.Add(turned.Mul3x1(at)), Normal: turned.Mul3x1(normal).Normalize(), Color: color}
	})
	for i := first; i < len(m.Vertices); i++ {
		m.Vertices[i].Sheet = Disc.At(0.5, 0.5)
	}
	for i := triangles; i < len(m.heights); i++ {
		m.heights[i] = middle[1] + radii[1]
	}
}

// Spot adds a round mark that faces some way, over the Blob that was added last.
func (m *Mesh) Spot(middle, facing mgl32.Vec3, radiusM float32, color assets.Color) {
	var top float32
	if len(m.heights) > 0 {
		top = m.heights[len(m.heights)-1]
	}
	facing, triangles := facing.Normalize(), len(m.heights)
	across := facing.Cross(mgl32.Vec3{0.8, 0.01, 0.6}).Normalize().Mul(radiusM)
	m.Patch(Vertex{At: middle, Normal: facing, Color: color}, across, facing.Cross(across))
	for i := triangles; i < len(m.heights); i++ {
		m.heights[i] = top
	}
}
