package plant

import (
	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// Bellflower opens five-pointed stars from buds like paper balloons.
var Bellflower = Register(Definition{
	Number:   35,
	Name:     "bellflower",
	Build:    seasonal(season.Summer, (*grower).bellflower),
	Depths:   onLand,
	Colors:   []string{"violet", "blue", "white", "pale pink"},
	Planting: Planting{RoomM: 0.26, Depths: Depths{LeastM: -20, MostM: -0.3}},
})

func (g *grower) bellflower() {
	if g.during(season.Winter) {
		g.thicket(0.42, g.greens.StrawColor, 10, 5, 2)
	}
	leaf := g.deciduous(g.greens.SummerColor.Mix(g.greens.BlueLeafColor, 0.4), g.greens.SummerColor.Mix(g.greens.GoldColor, 0.5))
	d := g.mound(up.Mul(0.05*g.size), g.size*bySeason[float32](g, 0.27, 0.28, 0.28, 0.16),
		g.size*bySeason[float32](g, 0.2, 0.24, 0.24, 0.05), leaf, 0.7)
	d.ragged = 0.6
	g.clothe(d, model.Rosette, 0.6, 9, 3, 1)
	stems := bySeason(g, 5, 10, 7, 0) + g.rng.IntN(bySeason(g, 3, 3, 3, 1))
	for i := range g.byLevel(stems, stems*2/3, min(stems, 2)) {
		g.restart(1 + i)
		out := g.scattered(i, stems, 0.28)
		top := out.Add(up.Mul(g.size*g.between(0.42, 0.56) - 0.4*out.Len()))
		g.straightStem(out.Mul(0.5).Add(up.Mul(0.15*g.size)), top, 0.013, leaf)
		if g.during(season.Spring) || i%5 == 3 {
			g.head(model.Fruit, top, up, 0.033*g.size, sway(top), g.petalColor().Mix(g.hues.BudColor, 0.3))
			continue
		}
		g.head(model.Bell, top, up.Add(out.Mul(1.6/g.size)).Normalize(), g.size*g.between(0.065, 0.085), sway(top), g.petalColor())
	}
}
