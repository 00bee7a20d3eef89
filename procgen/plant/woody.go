package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/scalar"
	"nishiki/procgen/model"
)

// dome is a rounded mass of foliage.
type dome struct {
	centre           mgl32.Vec3
	radiusM, heightM float32
	swayM            float32
}

// cover spreads n sprites evenly over a dome, dark at its rim and bright on top. keep may be nil.
func (g *grower) cover(d dome, sprite model.Sprite, n, widthM float32, rim, top assets.Color, keep func(mgl32.Vec3) bool) {
	count, larger := g.thin(n)
	for i := range count {
		high := (float32(i) + 0.5) / float32(count)
		out := outward(float32(i)*golden + g.between(0, 0.5)).Mul(scalar.Sqrt(1 - high*high))
		at := d.centre.Add(out.Mul(d.radiusM).Add(up.Mul(high * d.heightM)).Mul(g.between(0.92, 1.08)))
		if keep != nil && !keep(at) {
			continue
		}
		lit := out.Add(up.Mul(high + 0.15))
		facing := lit.Add(up.Mul(0.8)).Add(outward(g.between(0, scalar.Tau)).Mul(0.3))
		color := rim.Mix(top, scalar.Clamp(high*g.between(0.7, 1.2), 0, 1)).Scale(g.between(0.93, 1.07))
		g.card(sprite, at, facing, lit, widthM*larger*g.between(0.85, 1.15), d.swayM*g.between(0.5, 1.2), color)
	}
}

// azalea is a clipped mound. About half are in flower.
func (g *grower) azalea() {
	d := dome{centre: up.Mul(0.1), radiusM: 0.62 * g.size, heightM: g.size * g.between(0.42, 0.6), swayM: 0.012}
	top := g.AzaleaLeafColor.Mix(g.AzaleaTipColor, g.between(0.45, 1))
	bloom, flower := g.between(-0.6, 0.75), g.AzaleaColor.Mix(g.PaleFlowerColor, g.between(0, 1)*g.between(0, 1))

	// Dark discs inside keep the ground from showing between the leaves.
	for layer := range 3 {
		high := float32(layer) * 0.33
		g.card(model.Disc, d.centre.Add(up.Mul(d.heightM*high-0.04)), up, up, 2.45*d.radiusM*scalar.Sqrt(1-high*high), 0, g.AzaleaLeafColor.Scale(0.55+0.15*float32(layer)))
	}
	g.cover(d, model.Rosette, 95*g.size*g.size, 0.37, g.AzaleaLeafColor, top, nil)
	if bloom > 0 {
		d.centre[1] += 0.07
		g.cover(d, model.Blossom, 190*g.size*g.size, 0.115, flower.Scale(0.85), flower, func(at mgl32.Vec3) bool {
			return scalar.Noise(at[0]*3, at[2]*3, g.seed) < 0.25+bloom
		})
	}
}

// maple holds flat sprays of leaves in tiers on leaning limbs.
func (g *grower) maple() {
	rim, top := g.GreenMapleColor, g.GreenMapleTipColor
	if g.seed%5 < 2 {
		rim, top = g.RedMapleColor, g.RedMapleTipColor
	}
	fork := up.Mul(0.6 * g.size).Add(outward(g.between(0, scalar.Tau)).Mul(0.15))
	g.limb(up.Mul(-0.05), fork, 0.2*g.size, 0.15*g.size)

	const tiers = 11
	for tier := range tiers {
		g.restart(1 + tier)
		high := float32(tier) / (tiers - 1)
		reach := 1.35 * scalar.Sqrt(1-high) * g.between(0.85, 1.15)
		d := dome{
			centre:  outward(float32(tier) * golden).Mul(reach).Add(up.Mul(1.25 + 1.25*high)).Mul(g.size),
			radiusM: g.size * g.between(0.6, 0.8), heightM: 0.26 * g.size, swayM: 0.04,
		}
		g.limb(fork, d.centre, 0.1*g.size, 0.025)
		g.cover(d, model.MapleSpray, 52*g.size*g.size, 0.5, rim.Scale(0.8+0.2*high), rim.Mix(top, 0.45+0.55*high), nil)
	}
}

// limb is two crossed ribbons, which look round from any side.
func (g *grower) limb(from, to mgl32.Vec3, fromM, toM float32) {
	bow := outward(g.between(0, scalar.Tau)).Mul(0.3).Sub(up.Mul(0.4)).Mul(to.Sub(from).Len() * 0.4)
	side := to.Sub(from).Cross(mgl32.Vec3{0.1, 1, 0.3}).Normalize()
	for _, across := range []mgl32.Vec3{side, side.Cross(to.Sub(from).Normalize())} {
		g.Grid(model.Bark, 1, 1+int(3*g.detail), func(u, v float32) model.Vertex {
			at := from.Add(to.Sub(from).Mul(v)).Add(bow.Mul(v * (1 - v)))
			return model.Vertex{At: at.Add(across.Mul((u - 0.5) * scalar.Mix(fromM, toM, v))), Normal: up, Color: g.BarkColor}
		})
	}
}
