package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// Parasol is a large one of oiled paper, for tea in the open air.
var Parasol = Register(Definition{
	Number:    17,
	Name:      "parasol",
	Build:     carved((*carver).parasol),
	Footprint: fixedFootprint(Disc{RadiusM: 0.2}),
	Depths:    inland(0.1),
	Colors:    []string{"red", "mulberry", "indigo", "saffron", "ivory"},
})

// parasol is plain, or has a pale ring, which is called a snake's eye.
func (c *carver) parasol() {
	paper := plain(c.chosen(c.look.CrimsonColor, c.look.PlumColor, c.look.IndigoColor, c.look.SaffronColor, c.look.PaperColor))
	high, r, rise := c.between(1.75, 2), c.between(0.85, 1.05), c.between(0.24, 0.38)
	tip, ringed, inner := c.between(0.03, 0.16), c.chance(0.55), c.between(0.42, 0.6)
	paper.skin, paper.skinM = model.Pleats, mgl32.Vec2{2.7 * r, 1}
	pale := paper
	pale.color = c.look.PaperColor
	if paper.color == pale.color {
		pale.color = c.look.IndigoColor
	}
	pale.aged = pale.color.Scale(0.92)
	// at is a ring of the canopy, at a share of its radius.
	at := func(out float32) mgl32.Vec3 {
		return mgl32.Vec3{r * out, high + rise*(1-out*(0.75+0.25*out)), 0.18 * (0.6 - out)}
	}
	c.footStone(0, 0.2, 0.14, c.stoneOf(c.GraniteColor))
	c.moved(middleFoot, c.between(0, scalar.Tau), tip, func() {
		c.sweep(c.bamboo(), c.rounded(0.026), false, up.Mul(0.13).Vec4(1), up.Mul(high+0.5*rise).Vec4(1))
		canopy := plan{points: 64, lobes: 0.018}
		if !c.fine() {
			canopy.points = 32
		}
		c.lathe(middleFoot, canopy, paper, profile{{r - 0.005, high - 0.025, 0.3}, at(1), at(0.95), at(inner + 0.2), at(0.3), at(0)})
		if ringed {
			c.lathe(up.Mul(0.002), circle(40), pale, profile{at(inner + 0.17), at(inner)})
		}
		top := high + rise
		if c.snowy() {
			top = c.capped(middleFoot, circle(16), paper, profile{at(0.7), at(0.68), at(0.35), at(0)}) - 0.02
		}
		c.lathe(middleFoot, circle(8), plain(c.look.CharColor), profile{
			{0.09, top - 0.025}, {0.045, top + 0.01}, {0.04, top + 0.07}, {0, top + 0.08},
		})
	})
}
