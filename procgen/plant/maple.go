package plant

import (
	"github.com/go-gl/mathgl/mgl32"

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
	spray := func(at mgl32.Vec3, radius float32) {
		high := scalar.Clamp((at[1]/g.size-1.5)/1.1, 0, 1)
		t.pad(dome{
			centre: at, radiusM: radius * g.size, heightM: 0.17 * g.size,
			deep: deep.Scale(0.8).Mix(light, 0.12*high), light: deep.Mix(light, g.between(0.5, 0.72)+0.42*high),
		})
	}
	spray(trunk.path[3], 0.7)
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
		t.bough(bough)
		t.branch(t.fork(bough, 0.36, ends[1], 0.7))
		t.branch(t.fork(bough, 0.46, ends[2], 0.7))
		for tier, end := range ends {
			g.restart(10 + tiers*i + tier)
			spray(end, g.between(0.5, 0.68))
		}
	}
}

// pad is one tier of a maple. Close up, its sprays spread on their twigs from the end of a branch.
func (t tree) pad(d dome) {
	turn := t.between(0, scalar.Tau)
	if !t.fine() {
		t.clump(d, model.MapleMass, d.centre.Add(up.Mul(0.55*d.heightM)), outward(turn).Mul(1.15*d.radiusM), 0.8*d.heightM)
		if t.Level() == 1 {
			t.clump(d, model.MapleMass, d.centre.Add(up.Mul(d.heightM)), outward(turn+2).Mul(0.75*d.radiusM), 0.6*d.heightM)
		}
		return
	}
	const lower, upper = 7, 4
	t.clump(d, model.MapleMass, d.centre.Add(up.Mul(0.1*d.heightM)), outward(turn).Mul(0.85*d.radiusM), 0.7*d.heightM)
	for i := range lower {
		out := outward(turn + (float32(i)+t.between(-0.3, 0.3))*scalar.Tau/lower)
		along := out.Sub(up.Mul(t.between(-0.08, 0.14))).Mul(d.radiusM * t.between(0.42, 0.56))
		t.clump(d, model.MapleSpray, d.centre.Add(along.Mul(t.between(0.7, 1.45))).Add(up.Mul(0.5*d.heightM)), along, 0.4*d.heightM)
	}
	for i := range upper {
		along := outward(turn + float32(i)*scalar.Tau/upper).Mul(d.radiusM * t.between(0.42, 0.5))
		at := d.centre.Add(along.Mul(t.between(0.3, 0.75))).Add(up.Mul(d.heightM * t.between(0.9, 1.1)))
		t.clump(d, model.MapleSpray, at, along, 0.45*d.heightM)
	}
}
