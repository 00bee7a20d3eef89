package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// middleFoot is the middle of an item's foot.
var middleFoot mgl32.Vec3

// shelf is the platform under a firebox. It returns the height of its top.
func (c *carver) shelf(p plan, stone stuff, y, radius float32) float32 {
	const thick = 0.11
	c.lathe(up.Mul(y), p, stone, profile{
		{0.5 * radius, -0.02, 0.45}, {radius, 0.04, 0.12}, {radius, thick - 0.018}, {radius - 0.02, thick, -0.08}, {0.55 * radius, thick, 0.4},
	})
	return y + thick
}

// firebox has a window in each wall: latticed, or round like the full moon.
func (c *carver) firebox(walls int, stone stuff, floor, ceiling, radius float32) {
	moons, bars := c.chance(0.5), 1+c.rng.IntN(2)
	c.lathe(middleFoot, plan{corners: walls}, stone, profile{{radius, floor, 0.12}, {radius, ceiling + 0.02, 0.3}})
	if c.coarse() {
		return
	}
	way := model.Direction(scalar.Tau/2/float32(walls), 0)
	half, height := 0.62*radius*way[2]/way[0], ceiling-floor
	low, high := floor+0.14*height, floor+0.76*height
	paper, soot := lit(c.WindowColor.Scale(0.92*c.WindowBrightness)), lit(c.SootColor.Mix(c.WindowColor, 0.15))
	c.round(walls, func(wall int) {
		const reveal = 0.012
		if moons && wall%2 == 1 {
			middle := mgl32.Vec3{0, (low + high) / 2, radius}
			if c.fine() {
				c.dot(middle.Add(up.Mul(reveal/3)), forward, half+reveal/2, half+reveal, soot)
			}
			c.dot(middle, forward, half-reveal/2, half-reveal/2, paper)
			return
		}
		if !c.fine() {
			c.inlay(pane{-half, low, half, high, radius}, paper, 0.3)
			return
		}
		c.inlay(pane{-half, low, half, high, radius}, soot, 0.3)
		c.inlay(pane{reveal - half, low + reveal/2, half - reveal, high - 1.6*reveal, radius}, paper, 0.3)
		c.inlay(pane{-0.002, low, 0.002, high, radius}, soot, 0)
		for bar := range bars {
			y := scalar.Mix(low, high-reveal, float32(bar+1)/float32(bars+1))
			c.inlay(pane{-half, y - 0.002, half, y + 0.002, radius}, soot, 0)
		}
	})
}

// hood is a lantern's roof. belly is positive for a dome and negative for hollow slopes. It returns the height of its top.
func (c *carver) hood(p plan, stone stuff, y, radius, rise, belly float32) float32 {
	const edge = 0.055
	rings := profile{{radius - 0.03, -0.005, 0.35}, {radius, 0.018, 0.1}, {radius - 0.006, edge, -0.08}}
	for _, in := range [...]float32{0.09, 0.3, 0.55, 0.78, 1} {
		height := in + belly*in*(1-in) - 0.12*scalar.Smoothstep(0.7, 1, in)
		rings = append(rings, mgl32.Vec3{radius * (1 - in), edge + 0.012 + rise*height, 0.3 * scalar.Smoothstep(0.6, 1, in)})
	}
	stone.moss += 0.25
	return c.capped(up.Mul(y), p, stone, rings)
}

// jewel is the finial of a roof: an onion in a cup.
func (c *carver) jewel(s stuff, y, r float32) {
	c.lathe(up.Mul(y-0.5*r), circle(10), s, profile{
		{0.9 * r, 0, 0.35}, {0.85 * r, 0.45 * r, 0.3}, {1.2 * r, 0.8 * r}, {1.05 * r, r, -0.08}, {0.65 * r, 1.05 * r, 0.35},
		{r, 1.55 * r}, {0.92 * r, 2.1 * r, -0.05}, {0.42 * r, 2.6 * r, -0.08}, {0, 3.15 * r, -0.1},
	})
}

// bowLeg is a leg that leaves a shelf at a height and curves out, along x, to a foot.
func (c *carver) bowLeg(stone stuff, top float32, foot mgl32.Vec2) {
	drop := top - foot[1]
	bow := [4]mgl32.Vec3{{foot[0], foot[1], 0}, {0.95 * foot[0], foot[1] + 0.55*drop, 0}, {0.7 * foot[0], top - 0.08*drop, 0}, {0.1, top, 0}}
	stops := stopsAt(along(bow, 6))
	for i := range stops {
		stops[i][3] = 0.9 + 0.06*float32(i)
	}
	c.sweep(stone, c.squared(0.05, 0.05), false, stops...)
}

// bowLegs stands a shelf on some legs.
func (c *carver) bowLegs(legs int, stone stuff, top, spread float32) {
	if c.coarse() {
		c.lathe(middleFoot, circle(4), stone, profile{{spread, 0}, {0.6 * spread, top}})
		return
	}
	c.mesh.Mingle(func() {
		c.moved(middleFoot, scalar.Tau/8, 0, func() {
			c.round(legs, func(int) { c.bowLeg(stone, top, mgl32.Vec2{spread, 0.6 * plinthHeightM}) })
		})
	})
}
