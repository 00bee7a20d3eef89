package plant

import (
	"nishiki/procgen/model"
	"nishiki/procgen/season"
	"nishiki/procgen/variety"
)

// Plum is a small, gnarled tree that flowers on bare wood from winter into spring.
var Plum = Register(Definition{
	Number:   11,
	Name:     "plum",
	Build:    seasonal(season.Spring, (*grower).plum),
	Depths:   onLand,
	Rarity:   variety.Uncommon,
	Colors:   []string{"pink", "white", "crimson"},
	Planting: Planting{RoomM: 0.3, Depths: Depths{LeastM: -20, MostM: -0.5}, HeightM: 2.3, CrownM: 1.5},
})

func (g *grower) plum() {
	t := tree{grower: g, bark: g.greens.DarkBarkColor, swayM: 0.025}
	limbs := t.frame(habit{heightM: 1.7, rimM: 1.05, crownM: 1.1, trunkM: 0.105, leanM: 0.5, crook: 1.9, boughs: 4})
	if g.during(season.Winter, season.Spring) {
		shoots := sprigs{sprite: model.BlossomSpray, lengthM: 0.9, rise: 1, count: bySeason(g, 8, 0, 0, 3), color: g.petalColor().Scale(1.05)}
		for _, l := range limbs {
			t.sprigs(l, shoots)
		}
		if g.during(season.Winter) {
			t.twigs(0.6, limbs...)
		}
		return
	}
	color := g.deciduous(g.greens.SummerColor, g.greens.GoldColor.Mix(g.greens.GinkgoColor, 0.4))
	odd := g.deciduous(g.greens.GlossyColor, g.greens.AmberColor)
	leaves := billow{sprite: model.LeafMass, radiusM: 0.36, heightM: 0.28, share: 0.8, clumps: 4, color: color, odd: odd}
	for i, d := range t.billows(limbs, leaves) {
		t.sprigs(limbs[i], sprigs{sprite: model.BambooSpray, lengthM: 0.7, rise: 2, count: 4, color: d.light})
		if g.during(season.Summer) {
			t.fruit(d, 4, 0.035, g.hues.BudColor.Mix(g.hues.YellowColor, 0.5))
		}
	}
}
