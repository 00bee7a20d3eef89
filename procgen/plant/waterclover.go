package plant

import (
	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// WaterClover is a lace of small four-lobed leaves that floats in the shallows.
var WaterClover = Register(Definition{
	Number:      21,
	Name:        "water clover",
	Build:       seasonal(season.Summer, (*grower).waterClover),
	Depths:      Depths{LeastM: 0.15, MostM: anyDepthM},
	Floats:      true,
	WaterOnCard: true,
	Planting:    Planting{RoomM: 0.4, Depths: Depths{LeastM: 0.3, MostM: 0.9}},
})

func (g *grower) waterClover() {
	color := g.deciduous(g.greens.FloatingColor, g.greens.FloatingColor.Mix(g.greens.GoldColor, 0.4))
	patches := bySeason(g, 6, 8, 8, 5) + g.rng.IntN(3)
	for i := range g.byLevel(patches, patches, 3) {
		at := g.scattered(i, patches, 0.36)
		at[0], at[1], at[2] = 1.25*at[0], 0.004+0.001*float32(i), 0.8*at[2]
		leaf := g.varied(color).Mix(g.greens.WineColor, bySeason[float32](g, 0.2, 0.1, 0.6, 0.5)*g.between(0, 1)*g.between(0, 1))
		g.card(model.Clovers, at, up, up, g.size*g.between(0.3, 0.44), 0.012, g.tones(leaf).at(g.between(0.35, 0.8)))
	}
}
