package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// Camellia is an upright evergreen that flowers through the winter.
var Camellia = Register(Definition{
	Number:   17,
	Name:     "camellia",
	Build:    bredBuilder((*cultivar).camellia),
	Depths:   onLand,
	Rarity:   variety.Uncommon,
	Colors:   camelliaStock.colors(),
	Planting: Planting{RoomM: 0.55, Depths: Depths{LeastM: -20, MostM: -0.8}, HeightM: 1.5, CrownM: 0.75},
	stock:    camelliaStock,
})

var camelliaStock = &stock{
	hues:  []hue{{"red", "black"}, {"pink", "violet"}, {"white", "yellow"}},
	forms: [TraitCount]string{Double: "double", "ruffled", "picotee", "striped", "variegated"},
	wild: func(seed uint32) (hue, tone uint8) {
		return [...]uint8{0, 0, 0, 1, 1, 2}[seed%6], toneOf(0.3 * scalar.Hash(0, 17, seed))
	},
}

// camellia has three stems, each under a mass of glossy leaves. Its flowers fall whole, and lie around its foot.
func (c *cultivar) camellia() {
	wood := tree{grower: c.grower, bark: c.paints.CamelliaBark, swayM: 0.015}
	heading := c.between(0, scalar.Tau)
	masses := [...]dome{
		{centre: outward(heading).Mul(0.1).Add(up.Mul(c.between(0.85, 0.98))), radiusM: 0.5, heightM: 0.44},
		{centre: outward(heading + c.between(2, 2.6)).Mul(0.33).Add(up.Mul(c.between(0.62, 0.72))), radiusM: 0.47, heightM: 0.42},
		{centre: outward(heading - c.between(1.1, 1.7)).Mul(0.34).Add(up.Mul(c.between(0.45, 0.55))), radiusM: 0.42, heightM: 0.38},
	}
	for i, d := range masses {
		c.restart(1 + i)
		d.centre, d.radiusM, d.heightM = d.centre.Mul(c.size), d.radiusM*c.size, d.heightM*c.size
		d.swayM, d.ragged = 0.015, 0.15
		d.deep = c.paints.CamelliaLeaf
		d.light = c.paints.CamelliaSheen.Mix(c.AzaleaTipColor, atBest(c.grower, 0.2, bySeason[float32](c.grower, 0.3, 0.7, 0.2, 0)))
		foot := mgl32.Vec3{0.1 * d.centre[0], 0, 0.1 * d.centre[2]}
		path := model.Curve{foot, foot.Add(up.Mul(0.5 * d.centre[1])), d.centre.Sub(up.Mul(0.3 * d.centre[1])), d.centre}
		wood.add(limb{path: path, fromM: (0.045 - 0.008*float32(i)) * c.size, toM: 0.018 * c.size}, c.byLevel(5, 3, 3), c.byLevel(5, 3, 2))
		c.leafyMass(d, model.BroadLeaves, c.byLevel(26, 9, 2), c.size*[...]float32{0.2, 0.29, 0.42}[c.Level()])
		if !c.coarse() && c.stage != Young {
			c.restart(10 + i)
			c.camelliaFlowers(d)
		}
	}
	if c.fine() && c.stage.Mature() {
		c.restart(20)
		fallen := c.inheritedColor(c.paints.Red)
		for range atBest(c.grower, 4, bySeason(c.grower, 6, 0, 0, 3)) {
			at := outward(c.between(0, scalar.Tau)).Mul(c.between(0.3, 0.75) * c.size).Add(up.Mul(0.02))
			c.blot(model.Blossom, at, 0.055, c.between(0, scalar.Tau), c.lit(fallen, 0.1), c.lit(fallen, 0.6))
		}
	}
}

func (c *cultivar) camelliaFlowers(d dome) {
	count := atBest(c.grower, 7, bySeason(c.grower, 7, 0, 2, 6))
	if c.fullness() > 0 {
		count = count * 3 / 4 // they are larger
	}
	d.radiusM *= 1.08
	d.centre[1] += 0.03
	c.overDome(d, count, func(at, facing mgl32.Vec3, high float32) {
		if c.stage == Budding {
			c.card(model.Disc, at.Add(up.Mul(0.04)), facing, up, 0.055, sway(at), c.budColor())
			return
		}
		f := flowerHead{at: at, axis: facing.Add(up.Mul(0.4)).Normalize(), sprite: model.BroadPetal, width: 1.3, joints: 1}
		f.lengthM = c.between(0.08, 0.1) * min(1.2, 0.5+0.5*c.size) * (1 + 0.15*float32(c.fullness()))
		f.ground, f.mark = c.petalColors(c.paints.Red)
		f.heart = c.lit(f.ground, 0.3)
		if c.looks.Shows(Ruffle) {
			f.sprite = model.FrilledPetal
			f.lengthM *= 1.2
		}
		outer := whorl{petals: 5, lean: 1.25, length: 1, light: 0.45 + 0.3*high}
		inner := whorl{petals: 4, lean: 1, length: 0.72 - 0.3*float32(c.fullness()/2), light: 0.65 + 0.3*high}
		c.AsOne(at[1]+0.1*c.size, func() { c.cupFlower(f, 1+c.fullness(), outer, inner) })
	})
}
