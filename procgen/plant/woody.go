package plant

import (
	"cmp"
	"slices"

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
		g.card(model.Disc, d.centre.Add(up.Mul(d.heightM*high-0.04)), up, up, 2.45*d.radiusM*scalar.Sqrt(1-high*high), 0, color.Scale(0.7+0.5*high))
	}
}

// Flowering reports whether an azalea with this seed is in flower.
func Flowering(seed uint32) bool { return seed%2 == 0 }

// azalea is a clipped mound.
func (g *grower) azalea() {
	d := dome{centre: up.Mul(0.08), radiusM: 0.58 * g.size, heightM: g.size * g.between(0.36, 0.47), swayM: 0.012, ragged: 0.04}
	top := g.AzaleaLeafColor.Mix(g.AzaleaTipColor, g.between(0.6, 1.15))
	bloom, flower := g.between(0.45, 0.85), g.AzaleaColor.Mix(g.PaleFlowerColor, g.between(0.1, 1)*g.between(0.1, 1))
	g.fill(d, 3, g.AzaleaLeafColor)
	g.cover(d, model.Rosette, 72*g.size, 0.4*scalar.Sqrt(g.size), g.AzaleaLeafColor, top, nil)
	if Flowering(g.seed) {
		d.centre[1] += 0.06
		g.cover(d, model.Truss, 62*g.size, 0.26*scalar.Sqrt(g.size), flower.Scale(0.88), flower, func(at mgl32.Vec3) bool {
			return scalar.Noise(at[0]*3, at[2]*3, g.seed) < bloom
		})
	}
}

// Red reports whether a maple with this seed has red leaves.
func Red(seed uint32) bool { return seed%5 < 2 }

// maple leans toward +x, and holds flat sprays of leaves in tiers with gaps that show its limbs.
func (g *grower) maple() {
	rim, top := g.GreenMapleColor, g.GreenMapleTipColor
	if Red(g.seed) {
		rim, top = g.RedMapleColor, g.RedMapleTipColor
	}
	fork, turn := mgl32.Vec3{0.22, 0.7, g.between(-0.1, 0.1)}.Mul(g.size), g.between(0, scalar.Tau)
	g.limb(mgl32.Vec3{}, fork, 0.24*g.size, 0.16*g.size)
	var boughs [3]mgl32.Vec3
	for i := range boughs {
		boughs[i] = outward(turn + float32(i)*scalar.Tau/3).Mul(0.45).Add(mgl32.Vec3{0.3, g.between(1.15, 1.4), 0}).Mul(g.size)
		g.limb(fork, boughs[i], 0.14*g.size, 0.085*g.size)
	}

	const tiers = 12
	for tier := range tiers {
		g.restart(1 + tier)
		high := float32(tier) / (tiers - 1)
		out := outward(turn + float32(tier)*golden)
		out = out.Mul(1.5 * scalar.Sqrt(1-high) * g.between(0.8, 1.15))
		// The tiers are short and high toward the lean, which opens that side to show the trunk.
		out[0], out[2] = min(out[0], 0.5*out[0]), 1.12*out[2]
		d := dome{
			centre:  out.Add(mgl32.Vec3{0.35, 1.45 + 1.15*high + 0.7*max(0, out[0]), 0}).Mul(g.size),
			radiusM: g.size * g.between(0.4, 0.58), heightM: 0.13 * g.size, swayM: 0.04, ragged: 0.3,
		}
		bough := slices.MinFunc(boughs[:], func(a, b mgl32.Vec3) int { return cmp.Compare(a.Sub(d.centre).Len(), b.Sub(d.centre).Len()) })
		g.limb(bough, d.centre, 0.07*g.size, 0.02)
		g.cover(d, model.MapleSpray, 24, 0.43*g.size, rim.Scale(0.8+0.3*high), rim.Mix(top, g.between(0.2, 0.65)+0.55*high), nil)
	}
}

// pine is pruned into clouds on a trunk that zigzags toward +x.
func (g *grower) pine() {
	const clouds = 7
	turn, from := g.between(0, scalar.Tau), mgl32.Vec3{}
	for cloud := range clouds {
		g.restart(1 + cloud)
		high, out := float32(cloud)/(clouds-1), outward(turn+float32(cloud)*golden+g.between(-0.3, 0.3))
		knee := mgl32.Vec3{0.15 + 0.35*high, 0.6 + 1.35*high, 0}.Add(out.Mul(0.1)).Mul(g.size)
		d := dome{
			centre:  knee.Add(out.Mul(g.size * g.between(0.95, 1.15) * scalar.Sqrt(1-high))).Add(up.Mul(0.1)),
			radiusM: g.size * g.between(0.36, 0.46) * (1.1 - 0.25*high), heightM: 0.15 * g.size, swayM: 0.012, ragged: 0.2,
		}
		g.limb(from, knee, (0.24-0.15*high)*g.size, (0.21-0.15*high)*g.size)
		g.limb(knee, d.centre.Sub(up.Mul(0.06)), 0.1*g.size, 0.05)
		g.fill(d, 1, g.PineColor)
		g.cover(d, model.Needles, 22, 0.44*g.size, g.PineColor, g.PineColor.Mix(g.PineTipColor, 0.7+0.3*high), nil)
		from = knee
	}
}

// limb is two crossed ribbons, which look round from any side.
func (g *grower) limb(from, to mgl32.Vec3, fromM, toM float32) {
	bow := outward(g.between(0, scalar.Tau)).Mul(0.4).Sub(up.Mul(0.3)).Mul(to.Sub(from).Len() * 0.5)
	side := to.Sub(from).Cross(mgl32.Vec3{0.1, 1, 0.3}).Normalize()
	for _, across := range []mgl32.Vec3{side, side.Cross(to.Sub(from).Normalize())} {
		g.Grid(model.Bark, 1, g.joints(3), func(u, v float32) model.Vertex {
			at := from.Add(to.Sub(from).Mul(v * 1.04)).Add(bow.Mul(v * (1 - v)))
			return model.Vertex{At: at.Add(across.Mul((u - 0.5) * scalar.Mix(fromM, toM, v))), Normal: up, Color: g.BarkColor.Scale(0.8 + 0.2*min(at[1], 1))}
		})
	}
}
