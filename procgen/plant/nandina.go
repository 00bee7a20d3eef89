package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// Nandina is a lacy shrub on thin canes, with white flowers in summer and then red leaves and berries.
var Nandina = Register(Definition{
	Number:   28,
	Name:     "nandina",
	Build:    seasonal(season.Winter, (*grower).nandina),
	Depths:   onLand,
	Planting: Planting{RoomM: 0.35, Depths: Depths{LeastM: -20, MostM: -0.4}},
})

func (g *grower) nandina() {
	t := tree{grower: g, swayM: 0.04}
	turned := g.greens.ScarletColor.Mix(g.greens.WineColor, 0.4)
	canes, turn := 4+g.rng.IntN(2), g.between(0, scalar.Tau)
	for i := range canes {
		g.restart(1 + i)
		high := 1 - float32(i)/float32(canes)
		top := g.scattered(i, canes, 0.36).Add(up.Mul(g.size * (0.3 + 0.85*high) * g.between(0.9, 1.1)))
		g.straightStem(mgl32.Vec3{0.25 * top[0], 0, 0.25 * top[2]}, top, 0.03*g.size, g.greens.PaleBarkColor)
		sprays, wider := g.thin(11, 4, 1)
		for n := range sprays {
			young := (float32(n) + 0.5) / float32(sprays)
			red := bySeason[float32](g, 0.5, 0.1, 0.6, 0.75) * young * (0.4 + 0.6*high) * g.between(0.7, 1.3)
			tone := g.tones(g.varied(g.greens.SummerColor).Mix(turned, scalar.Smoothstep(0.15, 0.6, red)))
			t.leaves(foliage{
				sprite: model.BambooSpray, from: top.Sub(up.Mul(0.24 * g.size * (1 - young))), width: 0.9 * scalar.Sqrt(wider), droopM: 0.05,
				reach: outward(turn + float32(n+3*i)*golden).Add(up.Mul(0.4*young - 0.2)).Mul(g.size * (0.48 - 0.16*young)),
				root:  tone.deep, tip: tone.at(0.45 + 0.45*young),
			})
		}
		for n := range g.byLevel(bySeason(g, 0, 2, 3, 3), bySeason(g, 0, 1, 1, 1), 0) {
			at := top.Add(outward(turn + float32(i)).Mul(0.07 * g.size * float32(1+n))).Add(up.Mul(g.size * (0.12 - 0.03*float32(n))))
			sprite, color := model.Berries, g.hues.RedColor
			if g.during(season.Summer) {
				sprite, color = model.Truss, g.hues.WhiteColor
			}
			g.head(sprite, at, up, g.size*(0.09-0.018*float32(n)), t.sway(at), color)
		}
	}
}
