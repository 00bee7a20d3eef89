package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
	"nishiki/procgen/variety"
)

// Ginkgo is a tall tree that turns to gold, and drops a carpet of it.
var Ginkgo = Register(Definition{
	Number:   13,
	Name:     "ginkgo",
	Build:    seasonal(season.Autumn, (*grower).ginkgo),
	Depths:   onLand,
	Rarity:   variety.Rare,
	Planting: Planting{RoomM: 0.4, Depths: Depths{LeastM: -20, MostM: -0.9}, HeightM: 4.2, CrownM: 1.5},
})

// ginkgo is a flame of steep limbs, each in a sleeve of leaves.
func (g *grower) ginkgo() {
	const boughs = 12
	t := tree{grower: g, bark: g.greens.PaleBarkColor, swayM: 0.035}
	heightM, crownM, turn := g.between(3.4, 4.1), g.between(1, 1.4), g.between(0, scalar.Tau)
	trunk := limb{
		path:  t.scaled(model.Curve{{}, {0, 1, 0}, {g.between(-0.15, 0.15), 2, 0.05}, {g.between(-0.1, 0.2), heightM, 0}}),
		fromM: 0.115 * g.size, toM: 0.015,
	}
	t.trunk(trunk)
	color := g.deciduous(g.greens.GinkgoColor, g.greens.GoldColor)
	for i := range boughs + 1 {
		g.restart(1 + i)
		high, l := float32(i)/boughs, trunk
		if i < boughs {
			out := outward(turn + float32(i)*golden).Mul(0.85 * crownM * (1 - 0.75*high*high) * g.between(0.75, 1.1))
			l = t.fork(trunk, 0.25+0.52*high, out.Add(up.Mul(heightM*(0.42+0.5*high))).Mul(g.size), 0.5)
			t.branch(l)
		}
		if g.during(season.Winter) {
			t.sprigs(l, sprigs{sprite: model.Twigs, lengthM: 0.8, rise: 1.3, count: 6, color: t.bark})
			continue
		}
		for part := range g.byLevel(3, 2, 1) {
			at := l.path.At(1 - (0.24-0.14*high)*float32(part))
			d := g.mound(at, g.size*(0.4+0.08*float32(part+2*g.Level())), 0.36*g.size, color, 0.55+0.45*high-0.12*float32(part))
			d.swayM, d.ragged = t.sway(at), 0.5
			d.lean = mgl32.Vec3{at[0], 0, at[2]}.Mul(1 / g.size)
			d.deep = d.deep.Mix(d.middle, 0.3+0.5*high)
			g.clothe(d, model.Fans, 0.72, 4-part/2, 1, 0)
		}
	}
	if g.during(season.Autumn) && g.fine() {
		for i := range 22 {
			g.card(model.Fans, g.scattered(i, 22, 0.85).Add(up.Mul(0.005)), up, up, 0.6*g.size, 0,
				g.tones(g.varied(color)).at(g.between(0.15, 0.45)))
		}
	}
}
