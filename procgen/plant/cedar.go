package plant

import (
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
	"nishiki/procgen/variety"
)

// Cedar is a tall, dark spire that bronzes in winter.
var Cedar = Register(Definition{
	Number:   31,
	Name:     "cedar",
	Build:    seasonal(season.Summer, (*grower).cedar),
	Depths:   onLand,
	Rarity:   variety.Uncommon,
	Planting: Planting{RoomM: 0.5, Depths: Depths{LeastM: -20, MostM: -1}, HeightM: 4.5, CrownM: 1.3},
})

func (g *grower) cedar() {
	t := tree{grower: g, bark: g.PineBarkColor, swayM: 0.03}
	heightM, crownM, skirt := g.between(3.8, 4.7), g.between(1.05, 1.4), g.between(0.27, 0.42)
	trunk := limb{
		path:  t.scaled(model.Curve{{}, {0, 1, 0}, {0, 2, 0}, {g.between(-0.1, 0.1), heightM - 0.2, 0}}),
		fromM: 0.13 * g.size, toM: 0.01,
	}
	t.trunk(trunk)
	color := g.evergreen(g.greens.CedarColor).Mix(g.greens.WineColor, bySeason[float32](g, 0, 0, 0.04, 0.12))
	boughs, wider := g.thin(56, 30, 13)
	for i := range boughs {
		high := 1 - scalar.Pow(1-float32(i)/float32(boughs), 0.9)
		heading := float32(i)*golden + g.between(0, 0.7)
		from := trunk.path[3].Mul(high).Add(up.Mul(g.size * (heightM*skirt*(1-high) + 0.4*high)))
		lengthM := g.size * crownM * (1.2 - high) * g.between(0.75, 1.1)
		tone := g.tones(g.varied(color))
		// A dark spray hangs under the lit ones.
		for layer := range g.byLevel(4, 2, 2) {
			way, lit := outward(heading+[...]float32{0, 0, -0.45, 0.45}[layer]), (0.7+0.3*high)*g.between(0.85, 1.1)
			dip := 0.25 + 0.9*high*high
			if layer == 0 {
				dip, lit = dip+0.3, 0.2
			}
			reach := way.Sub(up.Mul(dip)).Mul(lengthM * (1 - 0.07*float32(layer)))
			t.leaves(foliage{
				sprite: model.CedarSpray, from: from.Sub(reach.Mul(0.12)), reach: reach, width: 0.8 * scalar.Sqrt(wider), droopM: 0.13 * lengthM,
				root: tone.deep, tip: tone.at(1.15 * lit),
			})
		}
	}
}
