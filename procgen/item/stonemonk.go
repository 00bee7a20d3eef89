package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// StoneMonk is a small statue of Jizo, who guards travellers and children. Someone has given him a bib.
var StoneMonk = Register(Definition{
	Number:    19,
	Name:      "stone monk",
	Build:     carved((*carver).stoneMonk),
	Footprint: fixedFootprint(Disc{RadiusM: 0.32}),
	Rarity:    variety.Uncommon,
	Depths:    inland(0.05),
	Colors:    []string{"red", "saffron", "indigo", "ivory"},
})

// stoneMonk is stout or slim, and bareheaded or in a knitted cap or a straw hat.
func (c *carver) stoneMonk() {
	cloth := plain(c.chosen(c.look.CrimsonColor, c.look.SaffronColor, c.look.IndigoColor, c.look.PaperColor))
	stone := c.stoneOf(c.GraniteColor)
	neck, head := c.between(0.44, 0.62), c.between(0.125, 0.145)
	r, hat, tilt := 0.29-0.2*neck, c.rng.IntN(3), c.between(-0.14, 0.14)
	stone.rough = 0.008
	c.plinth(0.32)
	c.lathe(middleFoot, plan{points: 16, narrow: 0.88}, stone, profile{
		{0.88 * r, 0.06, 0.35}, {r, 0.12}, {1.03 * r, 0.45 * neck}, {0.95 * r, 0.72 * neck}, {0.75 * r, 0.92 * neck}, {0.4 * r, neck, 0.3},
	})
	if c.fine() {
		robe := stone.standingOut(forward)
		for _, side := range bothSides {
			c.moved(mgl32.Vec3{side * 0.42 * r, 0.46 * neck, 0.75 * r}, side*-0.5, side*-0.45, func() {
				c.egg(middleFoot, mgl32.Vec3{0.5 * r, 0.3 * r, 0.22 * r}, 8, robe)
			})
		}
	}
	c.bib(cloth, neck, r)
	if c.fine() {
		c.egg(mgl32.Vec3{0, 0.58 * neck, 0.98 * r}, mgl32.Vec3{0.028, 0.052, 0.03}, 8, stone.shaded(1.1).standingOut(forward))
	}
	stone.moss *= 0.4
	stone.skin, stone.skinM = model.Dressed, mgl32.Vec2{0.5, 0.5} // lichen would hide his face
	c.moved(up.Mul(neck+0.8*head), 0, tilt, func() {
		c.egg(middleFoot, mgl32.Vec3{head, 0.95 * head, head}, 16, stone.shaded(1.12))
		c.moved(middleFoot, scalar.Tau/4, 0.35, func() { // he looks up, toward the player
			c.moved(middleFoot, -scalar.Tau/4, 0, func() {
				c.calmFace(stone, head)
				c.headwear(hat, cloth, head)
			})
		})
	})
}

// bib is tied round the neck, and hangs lower in front.
func (c *carver) bib(cloth stuff, neck, r float32) {
	if c.coarse() {
		return
	}
	outline := c.outline(circle(16), r)
	rings := make([][]mgl32.Vec3, 3)
	for i := range rings {
		for _, way := range outline {
			hang := (0.1 + 0.9*scalar.Smoothstep(-0.1, 1, way[2])) * float32(2-i) / 2
			out := r * (0.55 + 0.48*scalar.Sqrt(hang))
			rings[i] = append(rings[i], mgl32.Vec3{way[0] * out, neck*(1-0.34*hang) + 0.005, 0.9 * way[2] * out})
		}
	}
	c.loft(cloth, false, rings, []float32{0, 0, 0.3})
}

// calmFace has closed eyes and a smile.
func (c *carver) calmFace(stone stuff, head float32) {
	if !c.fine() {
		return
	}
	on := func(x, y float32) mgl32.Vec3 { return mgl32.Vec3{x, y, scalar.Sqrt(1 - x*x - y*y)}.Mul(head) }
	line := func(x, y, half float32) {
		cut := plain(stone.color.Scale(0.45)).standingOut(on(x, y).Normalize().Mul(3))
		c.rod(cut, 0.004, on(x-half, y+0.06), on(x-0.4*half, y), on(x+0.4*half, y), on(x+half, y+0.06))
	}
	line(-0.36, 0.14, 0.17)
	line(0.36, 0.14, 0.17)
	line(0, -0.24, 0.14)
	c.dot(on(0, 0), forward, 0.012, 0.014, stone.shaded(1.2))
}

// headwear is nothing, a knitted cap or a straw hat, with snow on it in winter.
func (c *carver) headwear(hat int, cloth stuff, head float32) {
	h := head
	switch {
	case c.coarse():
	case hat == 1:
		c.capped(middleFoot, circle(14), cloth, profile{
			{0.9 * h, 0.45 * h, 0.25}, {h, 0.55 * h}, {0.88 * h, 0.72 * h, 0.1}, {0.55 * h, h}, {0, 1.12 * h},
		})
	case hat == 2:
		straw := plain(c.look.ThatchColor.Scale(1.1))
		straw.skin, straw.skinM = model.Pleats, mgl32.Vec2{4.4 * h, 1}
		c.capped(forward.Mul(-0.2*h), circle(16), straw, profile{
			{1.4 * h, 0.68 * h, 0.4}, {1.45 * h, 0.76 * h}, {0.75 * h, 1.15 * h}, {0, 1.45 * h},
		})
	case c.snowy():
		c.egg(up.Mul(0.88*h), mgl32.Vec3{0.72 * h, 0.42 * h, 0.72 * h}, 12, c.snow())
	}
}
