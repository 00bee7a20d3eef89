package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// Gate is a roofed garden gate whose doors stand open. The way through it runs along z.
var Gate = Register(Definition{
	Number:    12,
	Name:      "gate",
	Build:     carved((*carver).gate),
	Footprint: fixedFootprint(Disc{mgl32.Vec2{-gateHalfM, 0}, 0.17}, Disc{mgl32.Vec2{gateHalfM, 0}, 0.17}),
	Rarity:    variety.Uncommon,
	Depths:    inland(0.2),
	Colors:    roofColors,
})

const gateHalfM = 0.72

func (c *carver) gate() {
	eaves := c.between(1.9, 2.1)
	depth := c.between(0.52, 0.66)
	gable := depth * [...]float32{0, 1, 1}[c.rng.IntN(3)]
	roof := c.newRoof(plan{corners: 4, points: 4, longer: c.between(1.1, 1.25) - depth, gable: gable}, eaves, depth, c.between(0.55, 0.72))
	wood, stone := c.wood(c.look.TimberColor.Mix(c.look.CedarColor, c.between(0, 0.6))), c.stoneOf(c.GraniteColor)
	caned, doorHigh := c.chance(0.5), c.between(1.15, 1.6)
	for _, side := range bothSides {
		c.footStone(side*gateHalfM, 0.17, 0.11, stone)
	}
	for i, side := range bothSides {
		open := c.between(0.5, 1.25)
		hinge := mgl32.Vec3{side * (gateHalfM - 0.09), 0, -0.03}
		c.moved(hinge, float32(i)*scalar.Tau/2+side*open, 0, func() { c.door(wood, caned, gateHalfM-0.11, doorHigh) })
		c.post(wood, 0.07, side*gateHalfM, 0, 0.1, eaves)
	}
	c.beam(wood, 0.05, 0.06, bowed(up.Mul(eaves-0.2), gateHalfM+0.28, 0, 3)...)
	for _, side := range bothSides {
		head, arm := mgl32.Vec3{side * gateHalfM, eaves - 0.07, 0}, forward.Mul(depth-0.12)
		c.beam(wood, 0.04, 0.045, head.Sub(arm), head.Add(arm))
	}
	c.raise(roof)
}

// door is one leaf, of canes or of boards, which reaches along x from its hinge.
func (c *carver) door(wood stuff, caned bool, width, high float32) {
	const low = 0.16
	leaf := wood.shaded(1.25)
	if caned {
		leaf = c.bamboo()
		leaf.skin = model.Palings
	}
	c.moved(mgl32.Vec3{width / 2, 0, 0}, 0, 0, func() {
		c.round(2, func(int) {
			c.fill(pane{-width / 2, low, width / 2, high, 0.012}, leaf, 0)
			for _, y := range []float32{low + 0.02, (low + high) / 2, high - 0.14}[:c.byLevel(3, 0, 0)] {
				c.inlay(pane{-width / 2, y, width / 2, y + 0.05, 0.02}, wood.shaded(0.85), -0.15)
			}
		})
	})
	c.beam(wood, 0.022, 0.022, mgl32.Vec3{width, low, 0}, mgl32.Vec3{width, high, 0})
	c.beam(wood, 0.026, 0.018, mgl32.Vec3{0, high, 0}, mgl32.Vec3{width + 0.02, high, 0})
}
