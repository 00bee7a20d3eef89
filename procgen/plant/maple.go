package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// Maple is a small tree with green or red leaves.
var Maple = Register(Definition{
	Number:   6,
	Name:     "maple",
	Build:    builder((*grower).maple),
	Depths:   onLand,
	Rarity:   variety.Rare,
	Variant:  mapleVariant,
	Planting: Planting{RoomM: 0.3, Depths: Depths{LeastM: -20, MostM: -0.5}, HeightM: 2.6, CrownM: 2.2},
})

// Red reports whether a maple with this seed has red leaves.
func Red(seed uint32) bool { return seed%5 < 2 }

func mapleVariant(seed uint32) string {
	if Red(seed) {
		return "red maple"
	}
	return ""
}

// maple leans toward +x. Its boughs part low, and hold flat sprays of leaves in tiers with gaps that show the limbs.
func (g *grower) maple() {
	const boughs, tiers = 4, 3
	deep, light := g.GreenMapleColor, g.GreenMapleTipColor
	if Red(g.seed) {
		deep, light = g.RedMapleColor, g.RedMapleTipColor
	}
	t := tree{grower: g, bark: g.BarkColor, swayM: 0.04}
	bend, turn := g.between(-0.16, 0.16), g.between(0, scalar.Tau)
	trunk := limb{
		path:  t.scaled(model.Curve{{}, {0, 0.6, 0}, {0.55, 1.1, 2 * bend}, {0.35, 2.62, -bend}}),
		fromM: 0.125 * g.size, toM: 0.012,
	}
	t.trunk(trunk)
	spray := func(end mgl32.Vec3, heading, length float32) {
		high := scalar.Clamp((end[1]/g.size-1.5)/1.05, 0, 1)
		t.spray(end, heading, length*g.size, deep.Mix(light, 0.2*high), deep.Mix(light, min(1, g.between(0.42, 0.66)+0.48*high)))
	}
	for i := range 3 {
		heading := turn + float32(i)*scalar.Tau/3
		spray(trunk.path[3].Add(outward(heading).Mul(0.4*g.size)).Sub(up.Mul(0.04*float32(i))), heading, 0.75)
	}
	for i := range boughs {
		g.restart(1 + i)
		angle := turn + (float32(i)+g.between(-0.12, 0.12))*scalar.Tau/boughs
		// place is out from the crown's middle. The crown is short and high toward the lean, which shows the trunk.
		place := func(aside, out, y float32) mgl32.Vec3 {
			at := outward(angle + aside + g.between(-0.12, 0.12)).Mul(out * g.between(0.9, 1.1))
			at[0] = min(at[0], 0.5*at[0])
			return at.Add(mgl32.Vec3{0.35, y + (2.6-y)*0.75*max(0, at[0]) + g.between(-0.1, 0.1), 0}).Mul(g.size)
		}
		ends := [tiers]mgl32.Vec3{place(0, 1.25, 1.9), place(0.78, 1.45, 1.58), place(-0.4, 0.68, 2.3)}
		bough := t.fork(trunk, 0.2+0.06*float32(i*3%boughs), ends[0], 0.74)
		limbs := [tiers]limb{bough, t.fork(bough, 0.36, ends[1], 0.7), t.fork(bough, 0.46, ends[2], 0.7)}
		t.bough(limbs[0])
		t.branch(limbs[1])
		t.branch(limbs[2])
		for tier, l := range limbs {
			g.restart(10 + tiers*i + tier)
			spray(l.path[3], l.heading(), g.between(1.05, 1.3)-0.14*float32(tier))
		}
	}
}

// spray is one tier of a maple: a flat frond of twigs to either side of a limb, which narrows and dips to a point past its end.
func (t tree) spray(end mgl32.Vec3, heading, lengthM float32, deep, light assets.Color) {
	way := outward(heading)
	base := end.Sub(way.Mul(0.62 * lengthM))
	depths := foliage{
		sprite: model.MapleMass, from: base.Sub(up.Mul(0.03)), reach: way.Mul(0.85 * lengthM), width: 0.62, droopM: 0.06,
		root: deep.Scale(0.8), tip: deep.Mix(light, 0.25),
	}
	if !t.fine() {
		depths.reach, depths.width, depths.tip = way.Mul(1.15*lengthM), 0.9, light
	}
	t.leaves(depths)
	twigs := t.byLevel(10, 2, 0)
	for i := range twigs {
		along := (float32(i) + 0.5) / float32(twigs)
		aside := float32(i%2*2-1) * (1.05 - 0.95*along*along) * t.between(0.75, 1.1)
		reach := outward(heading + aside).Sub(up.Mul(t.between(0.02, 0.2))).Mul(lengthM * (0.5 - 0.08*along) * t.between(0.85, 1.15))
		t.leaves(foliage{
			sprite: model.MapleSpray, from: base.Add(way.Mul(0.66 * along * lengthM)).Add(up.Mul(0.1 * t.size)), reach: reach,
			width: 0.85, droopM: 0.05, root: deep.Mix(light, 0.05+0.3*along), tip: deep.Mix(light, t.between(0.8, 1.1)),
		})
	}
}
