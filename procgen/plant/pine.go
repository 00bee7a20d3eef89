package plant

import (
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// Pine is a pruned evergreen tree.
var Pine = Register(Definition{
	Number:   9,
	Name:     "pine",
	Build:    builder((*grower).pine),
	Depths:   onLand,
	Rarity:   variety.Rare,
	Planting: Planting{RoomM: 0.5, Depths: Depths{LeastM: -20, MostM: -0.5}, HeightM: 2.3, CrownM: 1.6},
})

// pine is pruned into clouds on a trunk that winds toward +x.
func (g *grower) pine() {
	const clouds = 7
	t := tree{grower: g, bark: g.PineBarkColor, swayM: 0.014}
	turn, bend := g.between(0, scalar.Tau), g.between(-0.35, 0.35)
	trunk := limb{
		path:  t.scaled(model.Curve{{}, {0.1, 0.75, 0}, {1.05, 1.1, bend}, {0.3, 2.1, -0.3 * bend}}),
		fromM: 0.135 * g.size, toM: 0.03,
	}
	t.trunk(trunk)
	for cloud := range clouds {
		g.restart(1 + cloud)
		high := float32(cloud) / (clouds - 1)
		from := 0.38 + 0.62*high
		out := outward(turn + float32(cloud)*golden + g.between(-0.3, 0.3))
		d := dome{
			centre:  trunk.path.At(from).Add(out.Mul(g.size * g.between(0.95, 1.15) * scalar.Sqrt(1-high))),
			radiusM: g.size * g.between(0.44, 0.54) * (1.08 - 0.2*high), heightM: 0.16 * g.size, swayM: t.swayM, ragged: 0.4,
			deep: g.PineColor, light: g.PineColor.Mix(g.PineTipColor, 0.72+0.28*high),
		}
		if cloud < clouds-1 {
			d.centre[1] += 0.12 * g.size
			t.bough(t.fork(trunk, from-0.06, d.centre, 0.55))
		}
		g.core(d, model.NeedleMass)
		g.cover(d, model.Needles, [...]int{15, 4, 0}, [...]float32{0.52, 0.68, 0}, nil)
	}
}
