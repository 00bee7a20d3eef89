package plant

import (
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// SilverGrass is a tall grass whose plumes all stream one way, from summer until the snow.
var SilverGrass = Register(Definition{
	Number:   25,
	Name:     "silver grass",
	Build:    seasonal(season.Autumn, (*grower).silverGrass),
	Depths:   onLand,
	Planting: Planting{RoomM: 0.45, Depths: Depths{LeastM: -20, MostM: -0.4}},
})

func (g *grower) silverGrass() {
	tall := g.between(0.9, 1.15) * bySeason[float32](g, 0.75, 1, 1, 0.95)
	g.heart(0.3, g.deciduous(g.greens.SummerColor, g.greens.SummerColor))
	g.fountain(fountain{
		sprite: model.Tuft, spreadM: 0.12, lengthM: 1.15 * tall, widthM: 0.5, lean: 0.4, joints: 3, arch: 1.5, comb: 0.3,
		color: g.deciduous(g.greens.SummerColor, g.greens.GinkgoColor.Mix(g.greens.GoldColor, 0.5)),
		odd:   g.deciduous(g.greens.WillowColor, g.greens.AmberColor),
	}, 14, 10, 3)
	plumes := bySeason(g, 0, 6, 12, 10)
	silk := g.greens.SilverColor.Mix(g.greens.WineColor, bySeason[float32](g, 0, 0.12, 0.02, 0))
	for i := range g.byLevel(plumes, plumes/2, plumes/10) {
		root := g.scattered(i, plumes, 0.26)
		g.strap(strap{
			sprite: model.Plume, root: root.Add(up.Mul(0.42 * g.size)), angle: scalar.Atan2(root[2], root[0]+0.22*g.size),
			lean: g.between(0.05, 0.3), arch: g.between(0.6, 1.2), twist: g.between(-0.9, 0.9),
			lengthM: g.size * tall * g.between(0.75, 1.05), widthM: 0.4 * g.size, from: g.greens.StrawColor, to: silk, joints: 3,
		})
	}
}
