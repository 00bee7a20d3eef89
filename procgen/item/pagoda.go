package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/procgen/variety"
)

// Pagoda is a stone tower of three, five or seven roofs.
var Pagoda = Register(Definition{
	Number:    13,
	Name:      "pagoda",
	Build:     carved((*carver).pagoda),
	Footprint: fixedFootprint(Disc{RadiusM: 0.58}),
	Rarity:    variety.Rare,
	Colors:    stoneColors,
})

func (c *carver) pagoda() {
	stone := c.granite()
	tiers := [...]int{3, 5, 5, 7}[c.rng.IntN(4)]
	walls := [...]int{4, 4, 6}[c.rng.IntN(3)]
	storey := c.between(0.17, 0.2) + 0.6/float32(tiers)
	taper, curl := c.between(0.3, 0.42), c.between(0.04, 0.09)
	body := plan{corners: walls}
	c.plinth(0.58)
	c.lathe(middleFoot, body, stone, slab(0.32, 0.06, 0.26))
	c.lathe(middleFoot, body, stone, profile{{0.21, 0.255, 0.2}, {0.205, 0.45}, {0.2, 0.74, 0.35}})
	c.round(walls, func(int) { c.figure(stone, mgl32.Vec3{0, 0.43, 0.205}, 0.13) })
	var top float32
	for tier := range tiers {
		size := 1 - taper*float32(tier)/float32(tiers-1)
		y, r := 0.72+storey*float32(tier), 0.43*size
		if tier > 0 && !c.coarse() {
			c.lathe(middleFoot, body, stone, profile{{0.19 * size, min(top, y) - 0.02, 0.2}, {0.185 * size, y + 0.02, 0.45}})
		}
		rings := profile{
			{r - 0.025, 0, 0.35}, {r, 0.018, 0.08}, {r, 0.05, -0.08}, {r - 0.04, 0.066}, {0.66 * r, 0.09, 0.05}, {0.4 * r, 0.135, 0.4},
		}
		if tier == tiers-1 {
			rings[5][2] = 0
			rings = append(rings, mgl32.Vec3{0, 0.2, 0.2})
		}
		top = c.capped(up.Mul(y), plan{corners: walls, points: 12 / walls, curl: curl * size}, stone, rings)
	}
	c.spire(stone, top-0.03)
}

// spire is a mast with rings, and a jewel on its tip.
func (c *carver) spire(stone stuff, foot float32) {
	rings := profile{{0.08, 0, 0.3}, {0.085, 0.05}, {0.04, 0.09, 0.2}}
	y := float32(0.1)
	for range 4 + c.rng.IntN(3) {
		r := 0.068 - 0.05*y
		rings = append(rings, mgl32.Vec3{r, y + 0.015}, mgl32.Vec3{r, y + 0.035, -0.1}, mgl32.Vec3{0.03, y + 0.05, 0.35})
		y += 0.065
	}
	stone.rough = 0
	c.lathe(up.Mul(foot), circle(8), stone, rings)
	c.jewel(stone, foot+y, 0.04)
}
