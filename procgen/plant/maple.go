package plant

import (
	"cmp"
	"slices"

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

// maple leans toward +x, and holds flat sprays of leaves in tiers with gaps that show its limbs.
func (g *grower) maple() {
	rim, top := g.GreenMapleColor, g.GreenMapleTipColor
	if Red(g.seed) {
		rim, top = g.RedMapleColor, g.RedMapleTipColor
	}
	fork := mgl32.Vec3{0.22, 0.7, g.between(-0.1, 0.1)}.Mul(g.size)
	turn := g.between(0, scalar.Tau)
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
