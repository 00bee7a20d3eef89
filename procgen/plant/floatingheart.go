package plant

import (
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
	"nishiki/procgen/variety"
)

// FloatingHeart has small floating leaves, and holds fringed flowers over them.
var FloatingHeart = Register(Definition{
	Number:      22,
	Name:        "floating heart",
	Build:       seasonal(season.Summer, (*grower).floatingHeart),
	Depths:      Depths{LeastM: 0.3, MostM: anyDepthM},
	Rarity:      variety.Uncommon,
	Colors:      []string{"yellow", "white"},
	Floats:      true,
	WaterOnCard: true,
	Planting:    Planting{RoomM: 0.45, Depths: Depths{LeastM: 0.5, MostM: 1.3}},
})

func (g *grower) floatingHeart() {
	color := bySeason(g, g.greens.FloatingColor.Mix(g.greens.SpringColor, 0.3), g.greens.FloatingColor,
		g.greens.FloatingColor.Mix(g.greens.GoldColor, 0.35), g.greens.FloatingColor.Mix(g.greens.WineColor, 0.5))
	pads := bySeason(g, 20, 26, 24, 13) + g.rng.IntN(6)
	count, wider := g.thin(pads, pads/2, 4)
	for i := range count {
		at := g.scattered(i, count, 0.46)
		at[0], at[1], at[2] = 1.15*at[0], 0.004+0.0004*float32(i), 0.8*at[2]+0.4*at[0]*at[0]
		leaf := g.varied(color).Mix(g.greens.WineColor, 0.5*scalar.Smoothstep(0.75, 1, g.between(0, 1)))
		g.card(model.LilyPad, at, up, up, g.size*wider*g.between(0.1, 0.2), 0.012, g.tones(leaf).at(g.between(0.3, 0.7)))
	}
	flowers := bySeason(g, 4, 10, 6, 0)
	for i := range g.byLevel(flowers, flowers/4, 0) {
		g.head(model.Blossom, g.scattered(i, flowers, 0.38).Add(up.Mul(g.between(0.05, 0.09))), up,
			g.size*g.between(0.042, 0.058), 0.012, g.petalColor())
	}
}
