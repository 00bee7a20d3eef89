package plant

import (
	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// Pondweed grows under water, and koi swim over it.
var Pondweed = Register(Definition{
	Number:      20,
	Name:        "pondweed",
	Build:       seasonal(season.Summer, (*grower).pondweed),
	Depths:      Depths{LeastM: 0.4, MostM: anyDepthM},
	Submerged:   true,
	WaterOnCard: true,
	Planting:    Planting{RoomM: 0.35, Depths: Depths{LeastM: 0.6, MostM: 2.5}},
})

func (g *grower) pondweed() {
	color := bySeason(g, g.greens.WeedColor.Mix(g.greens.SpringColor, 0.5), g.greens.WeedColor,
		g.greens.WeedColor.Mix(g.greens.AmberColor, 0.35), g.greens.WeedColor.Mix(g.greens.FrostColor, 0.5))
	// Some kinds are feathery, and others have leaves like ribbons.
	sprite := [...]model.Sprite{model.CedarSpray, model.Strands, model.CedarSpray, model.Blade}[g.rng.IntN(4)]
	shoots := fountain{
		sprite: sprite, spreadM: 0.2, lengthM: bySeason[float32](g, 0.6, 0.72, 0.68, 0.5), widthM: 0.3, lean: 0.95, joints: 3,
		arch: 0.9, comb: 0.9,
		color: color, odd: g.greens.GoldLeafColor,
	}
	g.fountain(shoots, 20, 12, 5)
}
