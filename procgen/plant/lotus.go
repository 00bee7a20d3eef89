package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
	"nishiki/procgen/variety"
)

// Lotus stands in the water and flowers above it.
var Lotus = Register(Definition{
	Number:      7,
	Name:        "lotus",
	Build:       bredBuilder((*cultivar).lotus),
	Depths:      Depths{LeastM: 0.2, MostM: anyDepthM},
	Rarity:      variety.Rare,
	Colors:      lotusStock.colors(),
	WaterOnCard: true,
	Planting:    Planting{RoomM: 0.42, Depths: Depths{LeastM: 0.35, MostM: 0.9}},
	stock:       lotusStock,
})

var lotusStock = &stock{
	hues:  []hue{{"pink", "violet"}, {"red", "apricot"}, {"yellow", "lime"}, {"white", "sky blue"}},
	forms: [TraitCount]string{Double: "double", "ruffled", "picotee", "striped", "variegated"},
	wild:  func(seed uint32) (hue, tone uint8) { return 0, toneOf(0.25 * scalar.Hash(0, 7, seed)) },
}

// lotus holds its leaves above the water like shallow bowls, with its flowers above them. Seed heads stand all winter.
func (c *cultivar) lotus() {
	leaves, stalks := 5+c.rng.IntN(3), 2+c.rng.IntN(2)
	leaves = bySeason(c.grower, 5, leaves, leaves, 3)
	for i := range c.byLevel(leaves, min(leaves, 6), min(leaves, 5)) {
		c.restart(1 + i)
		c.lotusLeaf(i)
	}
	if c.stage == Young || c.coarse() {
		return
	}
	for i := range stalks {
		c.restart(20 + i)
		out := outward(float32(i)*golden + c.between(0, 1))
		at := out.Mul(c.between(0.18, 0.34)).Add(up.Mul(c.between(0.7, 0.9))).Mul(c.size)
		stem := c.ReedColor.Mix(c.paints.Bronze, bySeason[float32](c.grower, 0, 0, 0.5, 1))
		c.bowedStem(mgl32.Vec3{at[0] * 0.6, 0, at[2] * 0.6}, at, 0.02, c.RootColor, stem)
		switch {
		case c.stage == Budding:
			c.closedBud(at, 0.16, c.budColor())
		case c.during(season.Winter) || c.during(season.Autumn) && i > 0:
			c.closedBud(at.Sub(up.Mul(0.06)), 0.08, stem)
			c.card(model.Truss, at.Add(up.Mul(0.02)), up.Add(out.Mul(0.6)), up, 0.11, sway(at), stem)
		case i == 1 || c.during(season.Spring) && i > 0:
			c.closedBud(at, 0.18, c.inheritedColor(c.LotusColor))
		default:
			c.lotusFlower(at, up.Add(out.Mul(0.15)).Normalize())
		}
	}
}

func (c *cultivar) lotusLeaf(n int) {
	out := outward(float32(n)*golden + c.between(0, 0.6))
	heightM := (0.6 - 0.075*float32(n)) * bySeason[float32](c.grower, 0.7, 1, 1, 0.7)
	at := out.Mul(0.2 * scalar.Sqrt(float32(n)+0.3)).Add(up.Mul(heightM)).Mul(c.size)
	facing := up.Add(out.Mul(c.between(0.05, 0.3))).Normalize()
	side := facing.Cross(out).Normalize()
	other := facing.Cross(side)
	widthM := c.size * c.between(0.42, 0.6) * bySeason[float32](c.grower, 0.85, 1, 1, 0.55)
	cup := bySeason[float32](c.grower, 0.3, 0.2, -0.15, -0.9) // a dead leaf hangs like a hat
	color := c.leafHue(c.LotusLeafColor, c.between(0.1, 0.9))
	dry := bySeason[float32](c.grower, 0, 0, c.between(0.2, 1), 1)
	color = color.Mix(c.paints.Straw.Mix(c.paints.Bronze, bySeason[float32](c.grower, 0, 0, 0.2, 0.8)), dry)
	if c.fine() {
		c.bowedStem(mgl32.Vec3{at[0] * 0.6, 0, at[2] * 0.6}, at.Sub(up.Mul(0.02)), 0.02, c.RootColor, color.Scale(0.7))
	}
	c.AsOne(at[1], func() {
		c.Grid(model.LotusLeaf, c.joints(2), c.joints(2), func(u, v float32) model.Vertex {
			off := side.Mul(u - 0.5).Add(other.Mul(v - 0.5))
			corner := at.Add(off.Add(facing.Mul(cup*off.Len() + 0.07*(scalar.Noise(u*3, v*3, c.seed+uint32(n))-0.5))).Mul(widthM))
			light := 0.42 - 0.1*float32(n) + 0.7*off.Len() + 0.3*(u-0.5)
			return model.Vertex{At: corner, Normal: facing.Sub(off.Mul(1.6)).Normalize(), Color: c.lit(color, light), SwayM: sway(at)}
		})
		if c.looks.Shows(Variegation) && !c.coarse() && dry < 1 {
			c.splash(at.Add(up.Mul(0.04*widthM)), side.Mul(0.45*widthM), other.Mul(0.45*widthM))
		}
	})
}

func (c *cultivar) lotusFlower(at, axis mgl32.Vec3) {
	f := flowerHead{at: at, axis: axis, lengthM: 0.21 * min(1.2, 0.5+0.5*c.size), sprite: model.Petal, width: 0.8, joints: 1}
	f.ground, f.mark = c.petalColors(c.LotusColor)
	f.heart = f.ground.Mix(c.paints.Cream, 0.8)
	if c.looks.Shows(Ruffle) {
		f.sprite, f.width = model.FrilledPetal, 0.95
	}
	inner := whorl{petals: 5, lean: 0.55, length: 0.8, light: 0.95}
	if c.looks.Shows(Double) {
		inner.lean, inner.length = 0.2, 0.66
	}
	c.cupFlower(f, [...]int{3, 4, 6}[c.fullness()], whorl{petals: 7, lean: 1.35, length: 1, light: 0.45}, inner)
}
