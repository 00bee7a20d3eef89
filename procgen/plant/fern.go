package plant

import (
	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// Fern is a low clump of fronds, which rust in autumn and lie low in winter.
var Fern = Register(Definition{
	Number:      3,
	Name:        "fern",
	Build:       seasonal(season.Summer, (*grower).fern),
	Depths:      onLand,
	Undergrowth: true,
	Planting:    Planting{RoomM: 0.32, Depths: Depths{LeastM: -20, MostM: -0.35}},
})

func (g *grower) fern() {
	green := g.FernColor.Mix(g.greens.GlossyColor, g.between(0.2, 0.8))
	color := bySeason(g, green.Mix(g.greens.SpringColor, 0.4), green, green.Mix(g.greens.GoldColor, 0.25), green.Mix(g.greens.FrostColor, 0.4))
	if g.coarse() {
		g.rosette(model.Needles, up.Mul(0.2), 1.2, color.Scale(0.8))
		return
	}
	crown := fountain{
		sprite: model.Frond, spreadM: 0.08, lengthM: 0.68, widthM: 0.27, lean: bySeason[float32](g, 0.5, 0.7, 0.75, 0.9),
		joints: 3, arch: 1.5, comb: 0.9,
		color: color, odd: bySeason(g, g.greens.GoldLeafColor, g.greens.SpringColor, g.greens.AmberColor, g.greens.StrawColor),
	}
	beside := outward(g.between(2, 4.3)).Mul(0.22)
	g.heart(0.24, color)
	g.fountain(crown, 7, 4, 0)
	crown.at, crown.lengthM, crown.widthM = beside, 0.42, 0.19
	crown.joints, crown.comb = 2, -0.3
	g.fountain(crown, 4, 2, 0)
}
