package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
	"nishiki/procgen/variety"
)

// Persimmon is a round tree whose fruit hangs on after its leaves have fallen.
var Persimmon = Register(Definition{
	Number:   32,
	Name:     "persimmon",
	Build:    seasonal(season.Autumn, (*grower).persimmon),
	Depths:   onLand,
	Rarity:   variety.Uncommon,
	Planting: Planting{RoomM: 0.35, Depths: Depths{LeastM: -20, MostM: -0.7}, HeightM: 2.8, CrownM: 1.6},
})

func (g *grower) persimmon() {
	t := tree{grower: g, bark: g.greens.DarkBarkColor, swayM: 0.03}
	limbs := t.frame(habit{heightM: 2.5, rimM: 1.45, crownM: 1.2, trunkM: 0.11, leanM: 0.15, crook: 1.2, boughs: 4})
	if g.during(season.Winter) {
		t.twigs(0.7, limbs...)
		for _, l := range limbs {
			t.fruit(dome{centre: l.path[3], radiusM: 0.34 * g.size, heightM: 0.1, swayM: t.sway(l.path[3])}, 3, 0.065, g.hues.OrangeColor)
		}
		return
	}
	color := g.deciduous(g.greens.GlossyColor, g.greens.GlossyColor.Mix(g.greens.GoldColor, 0.2))
	odd := g.deciduous(g.greens.SummerColor, g.greens.GinkgoColor.Mix(g.greens.GoldColor, 0.5))
	leaves := billow{sprite: model.Rosette, radiusM: 0.48, heightM: 0.36, share: 0.58, clumps: 8, color: color, odd: odd}
	for _, d := range t.billows(limbs, leaves) {
		t.fruit(d, bySeason(g, 0, 3, 5, 0), bySeason[float32](g, 0, 0.04, 0.07, 0),
			bySeason(g, color, g.hues.BudColor, g.hues.OrangeColor, color))
	}
}

// fruit hangs some over a dome. Its radius is for a tree of size 1.
func (t tree) fruit(d dome, count int, radiusM float32, color assets.Color) {
	t.aboveDome(d, t.byLevel(count, count/3, 0), func(at, _ mgl32.Vec3) {
		t.head(model.Fruit, at, up, radiusM*t.size*t.between(0.85, 1.1), d.swayM, color.Mix(t.hues.RedColor, 0.12))
	})
}
