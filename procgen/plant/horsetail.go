package plant

import (
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// Horsetail is a stand of straight, jointed stems that stays green.
var Horsetail = Register(Definition{
	Number:   24,
	Name:     "horsetail",
	Build:    seasonal(season.Summer, (*grower).horsetail),
	Depths:   Depths{LeastM: -anyDepthM, MostM: 0.4},
	Planting: Planting{RoomM: 0.22, Depths: Depths{LeastM: -0.8, MostM: 0.15}},
})

func (g *grower) horsetail() {
	heightM, spreadM := g.between(0.7, 0.95), g.between(0.2, 0.28)
	stems, wider := g.thin(30, 14, 5)
	for i := range stems {
		root := g.scattered(i, stems, spreadM)
		dry := bySeason[float32](g, 0, 0, 0.5, 0.3) * g.between(0, 1)
		t := g.tones(g.varied(g.evergreen(g.greens.HorsetailColor)).Mix(g.greens.StrawColor, dry))
		g.strap(strap{
			sprite: model.Rushes, root: root, angle: scalar.Atan2(root[2], root[0]), lean: 0.7 * root.Len() / g.size, twist: g.between(-1.5, 1.5),
			lengthM: g.size * heightM * g.between(0.6, 1.1), widthM: 0.2 * g.size * wider, from: t.deep, to: t.at(g.between(0.5, 0.95)), joints: 2,
		})
	}
}
