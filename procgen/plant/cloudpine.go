package plant

import (
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
	"nishiki/procgen/variety"
)

// CloudPine is clipped into flat clouds on bare, winding limbs.
var CloudPine = Register(Definition{
	Number:   14,
	Name:     "cloud pine",
	Build:    seasonal(season.Summer, (*grower).cloudPine),
	Depths:   onLand,
	Rarity:   variety.Precious,
	Planting: Planting{RoomM: 0.4, Depths: Depths{LeastM: -20, MostM: -0.5}, HeightM: 2.2, CrownM: 1.1},
})

func (g *grower) cloudPine() {
	t := tree{grower: g, bark: g.PineBarkColor, swayM: 0.008}
	clouds, turn, bend := 6+g.rng.IntN(3), g.between(0, scalar.Tau), g.between(0.45, 0.85)
	trunk := limb{
		path:  t.scaled(model.Curve{{}, {bend, 0.7, 0.3 * bend}, {-bend, 1.2, -0.5 * bend}, {0.1, g.between(1.8, 2.15), 0}}),
		fromM: 0.08 * g.size, toM: 0.03 * g.size,
	}
	t.trunk(trunk)
	for i := range clouds {
		g.restart(1 + i)
		high := float32(i) / float32(clouds-1)
		from := 0.27 + 0.73*high*(0.7+0.3*high)
		at := trunk.path.At(from)
		if i < clouds-1 {
			at = at.Add(outward(turn + float32(i)*golden).Mul(g.size * g.between(0.75, 0.95) * (1 - 0.35*high)))
			t.bough(t.fork(trunk, from-0.07, at, 0.62))
		}
		radiusM := g.size * g.between(0.28, 0.42)
		d := g.mound(at, radiusM, 0.42*radiusM, g.evergreen(g.greens.CloudPineColor), 0.9+0.1*high)
		d.swayM, d.ragged = t.sway(at), 0.35
		d.stretch = outward(turn + float32(i)*golden + g.between(0.8, 2.3)).Mul(g.between(0.6, 0.95))
		d.deep = d.deep.Scale(0.7)
		g.clothe(d, model.NeedleMass, 0.5, 16, 5, 1)
	}
}
