package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// WaterLily floats on open water.
var WaterLily = Register(Definition{
	Number:      4,
	Name:        "water lily",
	Build:       bredBuilder((*cultivar).lily),
	Depths:      Depths{LeastM: 0.4, MostM: anyDepthM},
	Colors:      lilyStock.colors(),
	Floats:      true,
	WaterOnCard: true,
	Planting:    Planting{RoomM: 0.5, Depths: Depths{LeastM: 0.6, MostM: 1.3}},
	stock:       lilyStock,
})

var lilyStock = &stock{
	hues:  []hue{{"pink", "violet"}, {"red", "black"}, {"yellow", "apricot"}, {"white", "sky blue"}},
	forms: [TraitCount]string{Double: "double", "star", "picotee", "striped", "variegated"},
	wild:  func(seed uint32) (hue, tone uint8) { return 0, toneOf(0.6 * scalar.Hash(0, 4, seed)) },
}

func (c *cultivar) lily() {
	flowers, pads := 1+c.rng.IntN(2), 6+c.rng.IntN(4)
	if c.specimen.Bred() {
		flowers = 2
	}
	pads = atBest(c.grower, pads+2, bySeason(c.grower, pads, pads+3, pads, 5))
	for i := range c.byLevel(pads, min(pads, 8), 4) {
		c.restart(20 + i)
		c.lilyPad(i)
	}
	if c.stage == Young || c.coarse() {
		return
	}
	open := bySeason(c.grower, 1, flowers, 1, 0)
	for i := range bySeason(c.grower, 2, flowers+1, 1, 0) {
		c.restart(1 + i)
		at := outward(float32(i)*2.6 + float32(c.seed%7) + c.between(0, 0.7)).Mul(c.between(0.2, 0.33) * c.size).Add(up.Mul(0.03))
		switch {
		case c.stage == Budding:
			c.closedBud(at, 0.13, c.budColor())
		case i < open:
			c.lilyFlower(at)
		default:
			c.closedBud(at, 0.1, c.inheritedColor(c.LilyColor))
		}
	}
}

// lilyPad adds the nth pad from the middle. The outer ones are young and bronze, and each shades those under it.
func (c *cultivar) lilyPad(n int) {
	at := outward(float32(n)*golden + c.between(0, 0.9)).Mul(0.19 * c.size * scalar.Sqrt(float32(n)+0.2) * c.between(0.85, 1.1))
	at[1] = 0.016 - 0.001*float32(n)
	young := scalar.Smoothstep(5, 11, float32(n))
	radiusM := c.size * c.between(0.15, 0.25) * (1 - 0.5*young) * atBest(c.grower, 1, bySeason[float32](c.grower, 0.9, 1.05, 1, 0.7))
	green := c.leafHue(c.LilyPadColor, c.between(0, 1)).Mix(c.OldLilyPadColor, c.between(0, 0.5)*c.between(0, 1))
	green = green.Mix(c.LotusLeafColor, 0.3)
	turning := bySeason[float32](c.grower, 0, 0, 0.75, 0.8) * c.between(0.2, 1.2)
	turned := c.paints.Bronze.Mix(c.paints.Yellow, bySeason[float32](c.grower, 0, 0, c.between(0, 0.8), 0))
	green = green.Mix(turned, min(1, turning+0.4*young))
	along := outward(c.between(0, scalar.Tau)).Mul(radiusM)
	across := along.Cross(up).Mul(c.between(0.88, 1))
	gleam, rust := outward(c.between(0, scalar.Tau)), c.between(0, 0.4)
	if c.fine() {
		c.Clump(model.Clump{
			Sprite: model.LilyPad, At: at.Sub(up.Mul(0.0005)).Add(gleam.Mul(-0.012)), Along: along, Across: across,
			Paint: func(v *model.Vertex, _ float32) { v.Normal, v.Color, v.SwayM = up, c.lit(green, 0).Scale(0.8), 0.012 },
		})
	}
	c.AsOne(at[1], func() {
		c.Clump(model.Clump{
			Sprite: model.LilyPad, At: at, Along: along, Across: across, DroopM: -0.008,
			Paint: func(v *model.Vertex, rim float32) {
				side := v.At.Sub(at).Dot(gleam) / radiusM
				color := green.Mix(c.paints.Bronze, rim*rust*scalar.Clamp(0.5-0.5*side, 0, 1))
				v.Normal, v.Color, v.SwayM = up, c.lit(color, 0.68-0.1*rim+0.36*side), 0.012
			},
		})
		if c.looks.Shows(Variegation) && !c.coarse() {
			c.splash(at, along, across)
		}
	})
}

// splash streaks a round leaf with cream, from its middle.
func (c *cultivar) splash(at, along, across mgl32.Vec3) {
	for range c.byLevel(3, 1) {
		sin, cos := scalar.Sincos(c.between(0, scalar.Tau))
		out, side := along.Mul(cos).Add(across.Mul(sin)), across.Mul(cos).Sub(along.Mul(sin))
		color := c.paints.Cream.Mix(c.paints.Pink, c.between(0, 0.5)*c.between(0, 1))
		c.Grid(model.PetalStreaks, 1, 1, func(u, v float32) model.Vertex {
			return model.Vertex{At: at.Add(out.Mul(0.88 * v)).Add(side.Mul(1.1 * (u - 0.5))), Normal: up, Color: color, SwayM: max(sway(at), 0.012)}
		})
	}
}

// lilyFlower floats among the pads. A star holds its narrow petals above them.
func (c *cultivar) lilyFlower(at mgl32.Vec3) {
	f := flowerHead{at: at, lengthM: c.between(0.15, 0.18) * min(1.2, 0.5+0.5*c.size), sprite: model.Petal, width: 0.56, joints: 1}
	f.axis = up.Add(outward(c.between(0, scalar.Tau)).Mul(0.1)).Normalize()
	f.ground, f.mark = c.petalColors(c.LilyColor)
	f.heart = f.ground.Mix(c.paints.Cream, 0.5)
	outer := whorl{petals: 9, lean: 1.35, length: 1, light: 0.42}
	inner := whorl{petals: 6, lean: 0.65, length: 0.68, light: 0.95}
	if c.looks.Shows(Ruffle) {
		f.at[1] += 0.2 * c.size
		f.lengthM *= 1.3
		f.width, outer.petals = 0.28, 12
		c.bowedStem(at, f.at, 0.016, c.RootColor, c.ReedColor)
	}
	if c.looks.Shows(Double) {
		inner.lean, inner.length = 0.25, 0.6
		f.lengthM *= 1.12
	}
	c.cupFlower(f, [...]int{3, 4, 6}[c.fullness()], outer, inner)
}
