package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// strap is a leaf that leaves the ground or a stem and arches over.
type strap struct {
	sprite          model.Sprite
	root            mgl32.Vec3
	angle           float32 // the direction in which it leans
	lean, arch      float32 // radians from upright at the root, and gained by the tip
	lengthM, widthM float32
	twist           float32 // radians about its own length
	curl            float32 // the share of its length by which its tip bends aside
	from, to        assets.Color
	joints          int
}

// strap adds the leaf.
func (g *grower) strap(s strap) {
	out := outward(s.angle)
	across := outward(s.angle + s.twist).Cross(up).Mul(s.widthM)
	g.Grid(s.sprite, 1, g.joints(s.joints), func(u, v float32) model.Vertex {
		sin, cos := scalar.Sincos(s.lean + s.arch*v/2)
		tip := s.root.Add(out.Mul(sin * v * s.lengthM)).Add(up.Mul(cos * v * s.lengthM))
		tip = tip.Add(out.Cross(up).Mul(s.curl * v * v * s.lengthM))
		return model.Vertex{
			At: tip.Add(across.Mul(u - 0.5)), Normal: up.Add(out.Mul(0.45)).Normalize(),
			Color: s.from.Mix(s.to, scalar.Sqrt(v)), SwayM: sway(tip), Bare: s.sprite != model.Frond,
		}
	})
}

// rosette stands in for a whole low plant at the last level.
func (g *grower) rosette(sprite model.Sprite, at mgl32.Vec3, widthM float32, color assets.Color) {
	g.card(sprite, at.Mul(g.size), up, up, widthM*g.size, sway(at), color)
}

// card adds a flat sprite that faces one way and is lit as if it faced another.
func (g *grower) card(sprite model.Sprite, at, facing, lit mgl32.Vec3, widthM, swayM float32, color assets.Color) {
	side := facing.Cross(outward(g.between(0, scalar.Tau)).Add(up.Mul(0.01))).Normalize()
	other := facing.Normalize().Cross(side)
	g.Grid(sprite, 1, 1, func(u, v float32) model.Vertex {
		corner := at.Add(side.Mul((u - 0.5) * widthM)).Add(other.Mul((v - 0.5) * widthM))
		return model.Vertex{At: corner, Normal: lit.Normalize(), Color: color, SwayM: swayM}
	})
}
