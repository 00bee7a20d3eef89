package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// This file has the parts that the fences share.

const fencePostRadiusM = 0.05

func fencePosts(halfM, size float32) []Disc {
	return []Disc{{mgl32.Vec2{-halfM, 0}, fencePostRadiusM * size}, {mgl32.Vec2{halfM, 0}, fencePostRadiusM * size}}
}

// slenderPole is a round pole of few vertices, because it is not sliced by height. A coarse one is a flat strip.
func (m *maker) slenderPole(sprite model.Sprite, from, to mgl32.Vec3, radius float32, color assets.Color) {
	axis := to.Sub(from).Normalize()
	across, other := frame(axis)
	// The joints of a cane fall at other places on each.
	start := 0.15 * scalar.Hash(int(from[0]*100), int(from[1]*100), m.Seed)
	corner := func(at, normal mgl32.Vec3, u, v float32) model.Vertex {
		made := m.vertex(at, normal, color)
		made.Sheet = sprite.At(u, scalar.Mix(0.3, 0.7, v))
		if sprite == model.Cane {
			made.Sheet = sprite.At(u, start+0.85*v)
		}
		return made
	}
	orderM := max(from[1], to[1]) * m.Size // so a post covers the whole height of what it holds
	if !m.fine() {
		out := across.Mul(1.3 * radius)
		m.mesh.Panel(orderM, corner(from.Sub(out), up, 0.4, 0), corner(from.Add(out), up, 0.6, 0),
			corner(to.Add(out), up, 0.6, 1), corner(to.Sub(out), up, 0.4, 1))
		return
	}
	const sides = 4
	m.mesh.Sleeve(sides, orderM, func(side, end int) model.Vertex {
		sin, cos := scalar.Sincos(float32(side) * scalar.Tau / sides)
		normal := across.Mul(cos).Add(other.Mul(sin))
		at := [...]mgl32.Vec3{from, to}[end].Add(normal.Mul(1.2 * radius))
		return corner(at, normal, 0.5+0.1*cos, float32(end))
	})
}

// endPosts stand exactly on the ends of a piece, so that its neighbour's stand in the same places and hide the joint.
func (m *maker) endPosts(a arch, height float32, color assets.Color) {
	if m.coarse() {
		return
	}
	for _, end := range bothWays {
		top := a.at(end, height, 0)
		m.slenderPole(model.Plank, a.at(end, -0.15, 0), top, fencePostRadiusM, color)
		if m.fine() {
			m.disc(top, up, 1.1*fencePostRadiusM, color.Scale(1.45))
		}
	}
}

// screenFace is one side of a closed fence.
func (m *maker) screenFace(a arch, sprite model.Sprite, height, z float32, color assets.Color) {
	width := min(a.half/0.62, 1)
	from := (1 - width) * m.vary(0, 0)
	corner := func(t, v float32) model.Vertex {
		normal := mgl32.Vec3{0, 0.25, z / scalar.Abs(z)}.Normalize()
		made := m.vertex(a.at(t, scalar.Mix(-0.06, height, v), z), normal, color.Scale(0.82+0.24*v))
		made.Sheet = sprite.At(from+width*(t+1)/2, v)
		return made
	}
	m.mesh.Face(corner(-1, 0), corner(1, 0), corner(1, 1), corner(-1, 1))
}

// batten is a split cane along one side of a closed fence.
func (m *maker) batten(a arch, height, z float32, color assets.Color) {
	const halfWidth = 0.04
	corner := func(t, edge float32) model.Vertex {
		normal := mgl32.Vec3{0, 0.25, z / scalar.Abs(z)}.Normalize()
		made := m.vertex(a.at(t, height+edge*halfWidth, z), normal, color.Scale(1+0.2*edge))
		made.Sheet = model.Cane.At(0.5+0.45*edge, (t+1)/2)
		return made
	}
	// It is ordered by its higher end, which puts it after every slice of the face that it crosses.
	topM := (max(a.at(-1, height, 0)[1], a.at(1, height, 0)[1]) + 0.15) * m.Size
	m.mesh.Panel(topM, corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1))
}
