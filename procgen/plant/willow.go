package plant

import (
	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
	"nishiki/procgen/variety"
)

// Willow is a weeping tree for the bank.
var Willow = Register(Definition{
	Number:   12,
	Name:     "willow",
	Build:    seasonal(season.Summer, (*grower).willow),
	Depths:   onLand,
	Rarity:   variety.Rare,
	Planting: Planting{RoomM: 0.4, Depths: Depths{LeastM: -4, MostM: -0.5}, HeightM: 3.5, CrownM: 2},
})

func (g *grower) willow() {
	t := tree{grower: g, bark: g.greens.PaleBarkColor.Scale(0.8), swayM: 0.05}
	limbs := t.frame(habit{heightM: 3.4, rimM: 2.2, crownM: 1.35, trunkM: 0.13, leanM: 0.55, crook: 0.8, boughs: 4})
	if g.during(season.Winter) {
		t.weep(limbs, model.Twigs, 9, 0.6, 2.3, g.greens.StrawColor)
		return
	}
	color := g.deciduous(g.greens.WillowColor, g.greens.GoldColor.Mix(g.greens.WillowColor, 0.35))
	t.billows(limbs, billow{sprite: model.FineMass, radiusM: 0.44, heightM: 0.24, share: 0.8, clumps: 3, color: color, odd: color})
	t.weep(limbs, model.Strands, 6, 0.85, 2.5, color)
}

// weep hangs tresses along the outer half of each limb. Those that face the trunk are short, which leaves the tree hollow.
func (t tree) weep(limbs []limb, sprite model.Sprite, tresses int, widthM, lengthM float32, color assets.Color) {
	topM := limbs[0].path[3][1]
	for i, l := range limbs {
		t.restart(200 + i)
		end, count := l.path[3], t.byLevel(tresses, 2+i%2, 1)
		tone, lit := t.tones(t.varied(color)), 0.3+0.7*end[1]/topM
		for n := range count {
			aside := scalar.Tau * ((float32(n)+t.between(0.2, 0.8))/float32(count) - 0.5)
			from := l.path.At(t.between(0.78, 1)).Add(outward(l.heading() + aside).Mul(t.size * t.between(0, 0.3)))
			from[1] += t.size * t.between(-0.16, 0.02)
			downM := min(0.85*from[1], lengthM*t.size*t.between(0.55, 1.15)*(1-0.16*scalar.Abs(aside)))
			t.hang(tress{
				sprite: sprite, from: from, heading: l.heading() + aside, joints: 3,
				outM: t.size * t.between(0.25, 0.6), downM: downM, widthM: widthM * t.size * float32(t.byLevel(2, 3, 4)) / 2,
				top: tone.at(lit * t.between(0.7, 1.15)), end: tone.at(t.between(0, 0.3)),
			})
		}
	}
}
