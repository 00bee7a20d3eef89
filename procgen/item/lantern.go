package item

import (
	"nishiki/procgen/variety"
)

// Lantern is a stone lantern. Its windows have vertices that glow, which makes it a lamp at night.
var Lantern = Register(Definition{
	Number:    2,
	Name:      "lantern",
	Build:     carved((*carver).lantern),
	Footprint: fixedFootprint(Disc{RadiusM: plinthRadiusM}),
	Rarity:    variety.Uncommon,
	Colors:    stoneColors,
})

const (
	plinthRadiusM = 0.38
	plinthHeightM = 0.08
)

// lantern is six-sided, on splayed legs or on a pillar (kasuga).
func (c *carver) lantern() {
	horns := c.between(0.05, 0.1)
	legged := c.rng.IntN(2) == 0
	stone := c.granite()
	y, eaves, rise := c.between(0.48, 0.56), c.between(0.35, 0.39), c.between(0.2, 0.27)
	c.plinth(plinthRadiusM)
	if legged {
		c.bowLegs(4, stone, y, 0.26)
	} else {
		y += 0.14
		c.pillar(stone, y)
	}
	floor := c.shelf(hexagonPlan, stone, y-0.03, 0.25)
	c.firebox(6, stone, floor, floor+0.38, 0.165)
	top := c.hood(plan{corners: 6, points: 2, curl: horns}, stone, floor+0.37, eaves, rise, c.between(-0.5, 0.5))
	c.jewel(stone, top, 0.07)
}

// pillar is round and belted, and stands in a base of lotus petals.
func (c *carver) pillar(stone stuff, top float32) {
	const foot, r = 0.2, 0.1
	if !c.coarse() {
		petals := profile{{0.24, 0.06, 0.3}, {0.25, 0.11}, {0.22, 0.165, -0.08}, {0.15, foot}, {r, foot, 0.4}}
		c.lathe(middleFoot, plan{points: 16, lobes: 0.1}, stone, petals)
	}
	belt := (foot + top) / 2
	c.lathe(middleFoot, circle(10), stone, profile{
		{1.12 * r, foot - 0.01, 0.2}, {r, belt - 0.04, 0.1}, {1.2 * r, belt - 0.012}, {1.2 * r, belt + 0.012, -0.1}, {r, belt + 0.035, 0.15},
		{1.05 * r, top, 0.35},
	})
}
