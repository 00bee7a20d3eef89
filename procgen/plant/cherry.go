package plant

import (
	"nishiki/procgen/model"
	"nishiki/procgen/season"
	"nishiki/procgen/variety"
)

// Cherry is a broad tree that is all blossom in spring. Some weep.
var Cherry = Register(Definition{
	Number:   10,
	Name:     "cherry",
	Build:    seasonal(season.Spring, (*grower).cherry),
	Depths:   onLand,
	Rarity:   variety.Rare,
	Colors:   []string{"pale pink", "white", "pink"},
	Variant:  cherryVariant,
	Planting: Planting{RoomM: 0.4, Depths: Depths{LeastM: -20, MostM: -0.6}, HeightM: 3.1, CrownM: 2.3},
})

func cherryVariant(seed uint32) string {
	if seed%4 == 3 {
		return "weeping cherry"
	}
	return ""
}

func (g *grower) cherry() {
	t := tree{grower: g, bark: g.greens.DarkBarkColor, swayM: 0.04}
	color, odd := g.deciduous(g.greens.SummerColor, g.greens.AmberColor), g.deciduous(g.greens.GinkgoColor, g.greens.ScarletColor)
	sprite, hanging := model.FineMass, model.Strands
	if g.during(season.Spring) {
		color, odd = g.petalColor(), g.petalColor().Mix(g.hues.WhiteColor, 0.6)
		sprite = model.BlossomMass
	}
	if cherryVariant(g.seed) != "" {
		limbs := t.frame(habit{heightM: 2.8, rimM: 1.9, crownM: 1.25, trunkM: 0.12, leanM: 0.2, crook: 1, boughs: 4})
		if g.during(season.Winter) {
			hanging, color = model.Twigs, g.greens.TwigColor
		} else {
			t.billows(limbs, billow{sprite: sprite, radiusM: 0.46, heightM: 0.24, share: 0.8, clumps: 3, color: color, odd: odd})
		}
		t.weep(limbs, hanging, 6, 0.7, 1.5, color)
		return
	}
	limbs := t.frame(habit{heightM: 2.7, rimM: 1.85, crownM: 1.75, trunkM: 0.125, leanM: 0.3, crook: 1, boughs: 5})
	if g.during(season.Winter) {
		t.twigs(0.95, limbs...)
		return
	}
	t.billows(limbs, billow{
		sprite: sprite, fringe: model.BlossomSpray, radiusM: 0.54, heightM: 0.4, share: 0.68, clumps: 7,
		shoots: bySeason(g, 1, 0, 0, 0), color: color, odd: odd,
	})
}
