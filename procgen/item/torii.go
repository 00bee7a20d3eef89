package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/variety"
)

// Torii is the gate of a shrine. It may stand in water. The way through it runs along z.
var Torii = Register(Definition{
	Number:    11,
	Name:      "torii",
	Build:     carved((*carver).torii),
	Footprint: fixedFootprint(Disc{mgl32.Vec2{-toriiHalfM, 0}, 0.15}, Disc{mgl32.Vec2{toriiHalfM, 0}, 0.15}),
	Rarity:    variety.Rare,
	Colors:    []string{"vermilion", "cedar", "grey"},
})

const toriiHalfM = 0.88

// torii has a lintel that sweeps up at its ends (myojin), or a straight one (shinmei).
func (c *carver) torii() {
	lacquer := c.wood(c.LacquerColor) // worn so thin that the grain shows
	lacquer.aged, lacquer.moss = c.LacquerColor.Mix(c.look.SaffronColor, 0.15).Scale(0.9), 0.1
	stone := c.stoneOf(c.GraniteColor)
	choice := c.choice(3)
	body := [...]stuff{lacquer, c.wood(c.look.CedarColor), stone}[choice]
	trim := [...]stuff{c.wood(c.look.CharColor.Mix(c.GraniteColor, 0.35)), c.wood(c.look.ShingleColor), stone.shaded(0.92)}[choice]
	high, reach, sweep := c.between(1.95, 2.3), c.between(1.25, 1.42), c.between(0.1, 0.2)
	roped, straight := c.chance(0.45), c.chance(0.25)
	if straight {
		sweep = 0.015
	}
	tie := high - c.between(0.4, 0.48)
	// The pillars lean inward, and taper.
	pillar := func(side, y float32) mgl32.Vec4 { return mgl32.Vec4{side * (toriiHalfM - 0.04*y), y, 0, 1 - 0.06*y} }
	for _, side := range bothSides {
		c.lathe(mgl32.Vec3{side * toriiHalfM, 0, 0}, circle(12), trim, profile{{0.15, c.bottom()}, {0.15, 0}, {0.135, 0.27}, {0.09, 0.3, -0.1}})
		c.sweep(body, c.rounded(0.105), false, pillar(side, 0.28), pillar(side, 1), pillar(side, tie+0.03))
	}
	if roped {
		c.sacredRope(up.Mul(tie-0.3), toriiHalfM-0.16, 0.16)
	}
	inner := pillar(1, tie)[0] - 0.085
	c.sweep(body, c.squared(0.04, 0.065), false, stopsAt(bowed(up.Mul(tie), inner, 0, 3))...)
	for _, side := range bothSides {
		if !straight {
			c.beam(body, 0.04, 0.065, mgl32.Vec3{side * (inner + 0.18), tie, 0}, mgl32.Vec3{side * (reach - 0.2), tie, 0})
		}
		c.sweep(body, c.rounded(0.105), false, pillar(side, tie+0.03), pillar(side, high+0.3*sweep))
	}
	if !straight {
		c.plaque(trim, tie+0.06, high)
	}
	c.beam(body, 0.08, 0.06, bowed(up.Mul(high+0.02), reach-0.1, 0.85*sweep, 9)...)
	c.beam(trim, 0.125, 0.042, bowed(up.Mul(high+0.115), reach, sweep, 9)...)
	c.drift(0.125, bowed(up.Mul(high+0.15), reach, sweep, 9)...)
}

// plaque is the tablet that bears a shrine's name, in gold on both faces.
func (c *carver) plaque(s stuff, low, high float32) {
	c.sweep(s, c.squared(0.11, 0.04), false, up.Mul(low).Vec4(1), up.Mul(high).Vec4(1))
	c.round(c.byLevel(2, 0, 0), func(int) {
		c.inlay(pane{-0.075, low + 0.03, 0.075, high - 0.08, 0.04}, plain(c.BronzeColor), 0.2)
		c.inlay(pane{-0.055, low + 0.05, 0.055, high - 0.1, 0.04}, s.shaded(0.8), 0)
	})
}

// sacredRope is twisted straw that sags along x, hung with zigzags of paper (shimenawa).
func (c *carver) sacredRope(lowest mgl32.Vec3, half, sag float32) {
	paper := plain(c.look.PaperColor)
	paper.swayM = 0.02
	for _, at := range bowed(lowest, 0.6*half, 0.36*sag, 4)[:c.byLevel(4, 0, 0)] {
		c.moved(at, 0, 0, func() {
			c.round(2, func(face int) {
				for fold := range 3 {
					x, y := bothSides[face]*0.022*(float32(fold)-1), -0.04-0.075*float32(fold)
					c.inlay(pane{x - 0.02, y - 0.085, x + 0.02, y, 0}, paper, 0.15)
				}
			})
		})
	}
	stops := stopsAt(bowed(lowest, half, sag, 17))
	for i := range stops {
		stops[i][3] = (0.8 + 0.3*float32(i%2)) * (1 - 0.45*scalar.Abs(float32(i)/8-1))
	}
	c.sweep(c.wood(c.look.ThatchColor.Scale(1.15)), c.rounded(0.049), false, stops...)
}
