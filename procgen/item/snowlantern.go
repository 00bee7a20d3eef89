package item

import (
	"nishiki/procgen/variety"
)

// SnowLantern is a low lantern whose broad roof is made to catch snow (yukimi).
var SnowLantern = Register(Definition{
	Number:    5,
	Name:      "snow lantern",
	Build:     carved((*carver).snowLantern),
	Footprint: fixedFootprint(Disc{RadiusM: snowLanternFootM}),
	Rarity:    variety.Uncommon,
	Colors:    stoneColors,
})

const snowLanternFootM = 0.48

func (c *carver) snowLantern() {
	stone := c.granite()
	legs, y := 3+c.rng.IntN(2), c.between(0.3, 0.42)
	roof := [...]plan{circle(24), {corners: 6, points: 2, curl: 0.04}, {corners: 8, points: 1, curl: 0.025}}[c.rng.IntN(3)]
	c.plinth(snowLanternFootM)
	c.bowLegs(legs, stone, y, 0.34)
	floor := c.shelf(hexagonPlan, stone, y-0.03, 0.29)
	c.firebox(6, stone, floor, floor+0.43, 0.205)
	top := c.hood(roof, stone, floor+0.42, c.between(0.45, 0.53), c.between(0.13, 0.2), c.between(0.1, 0.8))
	c.jewel(stone, top, c.between(0.052, 0.07))
}
