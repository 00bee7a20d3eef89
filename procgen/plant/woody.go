package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// dome is a rounded mass of foliage.
type dome struct {
	centre           mgl32.Vec3
	radiusM, heightM float32
	swayM            float32
	ragged           float32 // the share of its size by which sprites stray
}

// cover spreads n sprites evenly over a dome, dark at its rim and bright on top. keep may be nil.
func (g *grower) cover(d dome, sprite model.Sprite, n, widthM float32, rim, top assets.Color, keep func(mgl32.Vec3) bool) {
	count, larger := g.thin(n)
	for i := range count {
		high := (float32(i) + 0.5) / float32(count)
		out := outward(float32(i)*golden + g.between(0, 0.5)).Mul(scalar.Sqrt(1 - high*high))
		// A flat dome would crowd its rim if heights were spread evenly.
		if d.heightM < 0.6*d.radiusM {
			out, high = out.Normalize().Mul(scalar.Sqrt(1-high)), scalar.Sqrt(high)
		}
		at := d.centre.Add(out.Mul(d.radiusM).Add(up.Mul(high * d.heightM)).Mul(1 + d.ragged*g.between(-1, 1)))
		if keep != nil && !keep(at) {
			continue
		}
		lit := out.Add(up.Mul(high + 0.15))
		facing := lit.Add(up.Mul(0.8)).Add(outward(g.between(0, scalar.Tau)).Mul(0.3))
		color := rim.Mix(top, scalar.Clamp(high*g.between(0.75, 1.15), 0, 1)).Scale(g.between(0.94, 1.06))
		g.card(sprite, at, facing, lit, widthM*larger*g.between(0.85, 1.15), d.swayM*g.between(0.5, 1.2), color)
	}
}

// fill puts dark discs inside a dome, which keep the ground from showing between its leaves.
func (g *grower) fill(d dome, layers int, color assets.Color) {
	for layer := range layers {
		high := float32(layer) / float32(layers)
		g.card(
			model.Disc,
			d.centre.Add(up.Mul(d.heightM*high-0.04)),
			up,
			up,
			2.45*d.radiusM*scalar.Sqrt(1-high*high),
			0,
			color.Scale(0.7+0.5*high),
		)
	}
}

// limb is two crossed ribbons, which look round from any side.
func (g *grower) limb(from, to mgl32.Vec3, fromM, toM float32) {
	bow := outward(g.between(0, scalar.Tau)).Mul(0.4).Sub(up.Mul(0.3)).Mul(to.Sub(from).Len() * 0.5)
	side := to.Sub(from).Cross(mgl32.Vec3{0.1, 1, 0.3}).Normalize()
	for _, across := range []mgl32.Vec3{side, side.Cross(to.Sub(from).Normalize())} {
		g.Grid(model.Bark, 1, g.joints(3), func(u, v float32) model.Vertex {
			at := from.Add(to.Sub(from).Mul(v * 1.04)).Add(bow.Mul(v * (1 - v)))
			return model.Vertex{
				At:     at.Add(across.Mul((u - 0.5) * scalar.Mix(fromM, toM, v))),
				Normal: up,
				Color:  g.BarkColor.Scale(0.8 + 0.2*min(at[1], 1)),
			}
		})
	}
}
