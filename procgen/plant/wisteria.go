package plant

import (
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
	"nishiki/procgen/variety"
)

// Wisteria is a vine that is trained as a tree, with long chains of flowers in spring and a few in summer.
var Wisteria = Register(Definition{
	Number:   15,
	Name:     "wisteria",
	Build:    seasonal(season.Spring, (*grower).wisteria),
	Depths:   onLand,
	Rarity:   variety.Precious,
	Colors:   []string{"lilac", "violet", "white", "pale pink"},
	Planting: Planting{RoomM: 0.35, Depths: Depths{LeastM: -20, MostM: -0.5}, HeightM: 2.4, CrownM: 1.7},
})

func (g *grower) wisteria() {
	t := tree{grower: g, bark: g.greens.PaleBarkColor.Scale(0.85), swayM: 0.035}
	limbs := t.frame(habit{heightM: 2.2, rimM: 1.7, crownM: 1.3, trunkM: 0.085, leanM: 0.25, crook: 1.8, boughs: 4})
	// A second stem twines round the first.
	spine, aside := limbs[0].path, outward(g.between(0, scalar.Tau)).Mul(0.3*g.size)
	t.bough(limb{
		path:  model.Curve{aside.Mul(0.45), spine.At(0.15).Sub(aside), spine.At(0.4).Add(aside.Cross(up).Mul(1.4)), spine.At(0.6)},
		fromM: 0.055 * g.size, toM: 0.03 * g.size,
	})
	if g.during(season.Winter) {
		t.twigs(0.6, limbs...)
	} else {
		color := g.deciduous(g.greens.GinkgoColor, g.greens.GoldColor)
		t.billows(limbs, billow{
			sprite: bySeason(g, model.Rosette, model.LeafMass, model.LeafMass, 0), radiusM: bySeason[float32](g, 0.26, 0.42, 0.42, 0), heightM: 0.2,
			fringe: model.BambooSpray, share: 0.7, clumps: bySeason(g, 1, 5, 5, 0), shoots: bySeason(g, 1, 3, 3, 0),
			color: color, odd: g.greens.SpringColor,
		})
	}
	// Pods hang where the flowers did.
	sprite, color, widthM := model.Raceme, g.petalColor(), float32(0.25)
	if g.during(season.Autumn, season.Winter) {
		sprite, color, widthM = model.Petal, g.greens.StrawColor.Scale(0.8), 0.04
	}
	chains := bySeason(g, 9, 3, 2, 2)
	for i, l := range limbs {
		g.restart(200 + i)
		for n := range g.byLevel(chains, chains/4, chains/9*(i%2)) {
			heading, tone := l.heading()+float32(n)*golden, g.tones(g.varied(color))
			t.hang(tress{
				sprite: sprite, from: l.path[3].Add(outward(heading).Mul(g.size * g.between(0.12, 0.4))).Add(up.Mul(0.1 * g.size)),
				heading: heading, outM: 0.13 * g.size, downM: g.size * g.between(0.7, 1.1) * (0.25 + 2.4*widthM), joints: 2,
				widthM: widthM * g.size * float32(1+g.Level()), top: tone.at(g.between(0.6, 0.95)), end: tone.at(0.22),
			})
		}
	}
}
