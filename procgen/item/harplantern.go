package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/variety"
)

// HarpLantern has two legs, like the bridge of a koto. The short one stands on a rock, and the long one, toward +x, may wade.
var HarpLantern = Register(Definition{
	Number:    7,
	Name:      "harp lantern",
	Build:     carved((*carver).harpLantern),
	Footprint: fixedFootprint(Disc{mgl32.Vec2{harpRockX, 0}, harpRockM}, Disc{mgl32.Vec2{harpFootX, 0}, 0.12}),
	Rarity:    variety.Rare,
	Colors:    stoneColors,
})

const harpRockX, harpRockM, harpFootX = -0.48, 0.3, 0.62

func (c *carver) harpLantern() {
	stone := c.granite()
	y, perch := c.between(0.95, 1.15), c.between(0.3, 0.48)
	rock := c.stoneOf(c.stoneColor())
	c.footStone(harpFootX, 0.12, 0.06, rock)
	c.footStone(harpRockX, harpRockM, perch, rock)
	c.mesh.Mingle(func() {
		c.bowLeg(stone, y, mgl32.Vec2{harpFootX, 0.04})
		c.moved(middleFoot, scalar.Tau/2, 0, func() { c.bowLeg(stone, y, mgl32.Vec2{-harpRockX, perch - 0.01}) })
	})
	floor := c.shelf(hexagonPlan, stone, y-0.01, 0.25)
	c.firebox(6, stone, floor, floor+0.41, 0.18)
	roof := plan{corners: 6, points: 2, curl: c.between(0.01, 0.06)}
	top := c.hood(roof, stone, floor+0.4, c.between(0.4, 0.47), c.between(0.12, 0.18), c.between(-0.2, 0.6))
	c.jewel(stone, top, 0.06)
}
