package item

import (
	"github.com/go-gl/mathgl/mgl32"
)

// PostLantern has no base: its post is planted in the ground, beside a path or a basin (oribe).
var PostLantern = Register(Definition{
	Number:    6,
	Name:      "post lantern",
	Build:     carved((*carver).postLantern),
	Footprint: fixedFootprint(Disc{RadiusM: 0.125}),
	Colors:    stoneColors,
})

// postLantern is square, with a swelling post and a figure at its foot, or round under a roof like a mushroom.
func (c *carver) postLantern() {
	const r = 0.1
	stone := c.granite()
	y, square := c.between(0.55, 0.8), c.chance(0.6)
	roof, shelf, belly := circle(18), circle(14), c.between(0.7, 1)
	if square {
		roof, shelf, belly = plan{corners: 4, points: 3, curl: c.between(0, 0.06)}, squarePlan, belly-0.5
		c.lathe(middleFoot, squarePlan, stone, profile{
			{r, c.bottom()}, {r, 0}, {r, y - 0.26, 0.1}, {1.25 * r, y - 0.2}, {1.3 * r, y - 0.13}, {1.2 * r, y - 0.06}, {r, y + 0.02, 0.3},
		})
		c.figure(stone, mgl32.Vec3{0, 0.2, r}, r)
	} else {
		c.lathe(middleFoot, circle(12), stone, profile{{1.35 * r, c.bottom()}, {1.3 * r, 0}, {1.1 * r, 0.6 * y}, {1.15 * r, y + 0.02, 0.3}})
	}
	floor := c.shelf(shelf, stone, y, 0.215)
	c.firebox(4, stone, floor, floor+0.3, 0.13)
	top := c.hood(roof, stone, floor+0.29, c.between(0.26, 0.31), c.between(0.15, 0.22), belly)
	c.jewel(stone, top, 0.058)
}

// figure is a small Buddha in a niche, on a wall that faces +z.
func (c *carver) figure(stone stuff, at mgl32.Vec3, size float32) {
	if !c.fine() {
		return
	}
	c.dot(at, forward, 0.65*size, 1.1*size, stone.shaded(0.6))
	c.dot(at.Sub(up.Mul(0.35*size)), forward, 0.42*size, 0.55*size, stone)
	c.dot(at.Add(up.Mul(0.42*size)), forward, 0.25*size, 0.27*size, stone.shaded(1.08))
}
