package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
)

// Flagstone is the top of a stone that lies flush with the ground.
type Flagstone struct {
	Seed             uint32
	At               mgl32.Vec3
	Radii            mgl32.Vec2 // along x and z
	Color, MossColor assets.Color
}

// Flagstone adds a flagstone. Close up it greens toward its rim, and moss creeps over it.
func (m *Mesh) Flagstone(f Flagstone) {
	const outline = 0.41 // the stone's radius in its sprite
	sprite := [...]Sprite{RoundFlag, SquareFlag, PointedFlag}[int(3*scalar.Hash(0, 0, f.Seed))%3]
	sides := [Levels]int{8, 4, 4}[m.level]
	half := scalar.Tau / 2 / float32(sides)
	corner := func(sprite Sprite, side int, color assets.Color) Vertex {
		way := step(mgl32.Vec2{}, float32(2*(side%sides)+1)*half, 0.499/Direction(half, 0)[0])
		out := mgl32.Rotate2D(scalar.Tau * scalar.Hash(int(sprite), 1, f.Seed)).Mul2x1(way).Mul(1 / outline)
		return Vertex{
			At: f.At.Add(mgl32.Vec3{out[0] * f.Radii[0], 0, out[1] * f.Radii[1]}), Normal: mgl32.Vec3{0, 1, 0},
			Sheet: sprite.At(0.5+way[0], 0.5+way[1]), Color: color,
		}
	}
	layer := func(sprite Sprite, color assets.Color) {
		corners := make([]Vertex, sides)
		for side := range corners {
			corners[side] = corner(sprite, side, color)
		}
		m.Face(corners...)
	}
	if m.level > 0 {
		layer(sprite, f.Color.Mix(f.MossColor, 0.25))
		return
	}
	m.Hull(sides, 1, func(side, ring int) Vertex {
		if ring == 1 {
			return Vertex{At: f.At, Normal: mgl32.Vec3{0, 1, 0}, Sheet: sprite.At(0.5, 0.5), Color: f.Color.Scale(1.08)}
		}
		return corner(sprite, side, f.Color.Mix(f.MossColor, 0.9*scalar.Hash(side%sides, 2, f.Seed)*scalar.Hash(side%sides, 3, f.Seed)))
	})
}
