package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// Iris flowers on land and at the water's edge.
var Iris = Register(Definition{
	Number:   1,
	Name:     "iris",
	Build:    bredBuilder((*cultivar).iris),
	Depths:   Depths{LeastM: -anyDepthM, MostM: 0.4},
	Colors:   irisStock.colors(),
	Planting: Planting{RoomM: 0.19, Depths: Depths{LeastM: -0.6, MostM: 0.15}},
	stock:    irisStock,
})

var irisStock = &stock{
	hues:  []hue{{"purple", "black"}, {"blue", "sky blue"}, {"wine", "apricot"}, {"white", "yellow"}},
	forms: [TraitCount]string{Double: "double", "ruffled", "picotee", "striped", "variegated"},
	wild: func(seed uint32) (hue, tone uint8) {
		draws := firstDraws(seed)
		return 0, toneOf(0.55 * draws[0] * draws[1])
	},
}

func (c *cultivar) iris() {
	stalks := 3 + c.rng.IntN(2)
	c.irisLeaves()
	open := atBest(c.grower, stalks, bySeason(c.grower, stalks, stalks-1, 1, 0))
	if c.stage == Young || c.coarse() {
		return
	}
	for i := range bySeason(c.grower, stalks, stalks, stalks, 1) {
		c.restart(1 + i)
		out := outward(float32(i)*golden + c.between(0, 1.2) + float32(c.seed%7))
		top := out.Mul(c.between(0.12, 0.27) * scalar.Sqrt(c.size)).Add(up.Mul(c.size * c.between(0.66, 0.9)))
		stem := c.ReedColor.Mix(c.paints.Straw, bySeason[float32](c.grower, 0, 0, 0.4, 1))
		if c.fine() || i < 2 {
			c.bowedStem(out.Mul(0.06*c.size), top, 0.014, c.RootColor, stem)
		}
		switch {
		case c.stage == Budding:
			c.closedBud(top, 0.12, c.budColor())
		case i < open:
			c.irisFlower(top, up.Add(out.Mul(c.between(0, 0.3))).Normalize())
		default:
			bud := bySeason(c.grower, stem, c.inheritedColor(c.IrisColor), c.paints.Bronze, c.paints.Bronze)
			c.closedBud(top, 0.08, atBest(c.grower, stem, bud))
		}
	}
}

// irisLeaves are a fan of swords, which turn to straw and lie down in the cold.
func (c *cultivar) irisLeaves() {
	count, wider := c.thin(10, 6, 4)
	dry := atBest(c.grower, 0, bySeason[float32](c.grower, 0, 0.06, 0.55, 1))
	for i := range count {
		out := scalar.Sqrt((float32(i) + 0.5) / float32(count))
		green := c.leafHue(c.IrisLeafColor, c.between(0, 1)).Mix(c.paints.Straw, min(1, dry*c.between(0.3, 1.5)))
		leaf := strap{
			sprite: model.Blade, angle: float32(i) * golden, twist: c.between(-1.2, 1.2), joints: 3, widthM: 0.21 * wider,
			lean: 0.36 * out * c.between(0.4, 1.3), arch: (0.6 + 1.3*dry) * c.between(0.2, 1.4),
			lengthM: 0.8 * c.size * c.between(0.65, 1.05) * (1 - 0.35*dry*dry),
			from:    c.lit(c.RootColor, 0.2), to: c.lit(green, c.between(0.55, 1)),
		}
		leaf.widthM *= min(1, 0.4+0.6*c.size)
		leaf.root = outward(leaf.angle).Mul(0.15 * c.size * out)
		if c.looks.Shows(Variegation) && !c.coarse() {
			cream := leaf
			cream.from, cream.to = green, c.paints.Cream
			c.strap(cream)
			leaf.widthM *= 0.6
			leaf.root[1] += 0.002
		}
		c.strap(leaf)
	}
}

// irisFlower has three falls, each with a streak of gold, and three standards. A double one has falls in their place.
func (c *cultivar) irisFlower(at, axis mgl32.Vec3) {
	f := flowerHead{at: at, axis: axis, lengthM: c.between(0.125, 0.145), sprite: model.BroadPetal, width: 0.92, joints: 2}
	f.lengthM *= min(1.15, 0.55+0.45*c.size)
	f.ground, f.mark = c.petalColors(c.IrisColor)
	f.ground = f.ground.Mix(c.paints.SkyBlue.Mix(c.paints.Pink, c.between(0, 1)), c.between(0, 0.1))
	f.heart = c.lit(f.ground, 0.2)
	if c.looks.Shows(Ruffle) {
		f.sprite, f.width = model.FrilledPetal, 1.3
		f.lengthM *= 1.15
	}
	if !c.fine() {
		c.distantFlower(f, 0.8)
		return
	}
	falls := whorl{petals: [...]int{3, 4, 5}[c.fullness()], lean: 1.15, arch: 1.4, length: 1, light: 0.6}
	turn := c.whorl(f, falls)
	if c.looks.Shows(Double) {
		f.at[1] += 0.015
		c.whorl(f, whorl{petals: 3, lean: 0.55, arch: 1.3, length: 0.9, light: 0.85})
	} else {
		c.blot(model.Signal, at.Add(up.Mul(0.012)), 0.5*f.lengthM, turn, c.IrisEyeColor, c.IrisEyeColor)
	}
	f.joints, f.width = 1, 0.55*f.width
	f.at[1] += 0.01
	c.whorl(f, whorl{petals: 3, lean: 0.4, length: 0.62, light: 0.95})
}
