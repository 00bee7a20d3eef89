package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// Well is a stone curb under a little roof, with a pulley and a bucket.
var Well = Register(Definition{
	Number:    21,
	Name:      "well",
	Build:     carved((*carver).well),
	Footprint: fixedFootprint(Disc{RadiusM: 0.56}, Disc{mgl32.Vec2{-wellPostX, 0}, 0.12}, Disc{mgl32.Vec2{wellPostX, 0}, 0.12}),
	Rarity:    variety.Uncommon,
	Depths:    inland(0.4),
	Colors:    roofColors,
})

const wellPostX = 0.64

func (c *carver) well() {
	eaves, rim := c.between(1.8, 1.95), c.between(0.52, 0.64)
	depth := c.between(0.45, 0.54)
	roof := c.newRoof(plan{corners: 4, points: 3, longer: 0.9 - depth, gable: depth}, eaves, depth, c.between(0.55, 0.75))
	wood, stone := c.wood(c.look.TimberColor.Mix(c.look.DriftwoodColor, c.between(0, 0.5))), c.stoneOf(c.GraniteColor)
	curb, r := circle(20), float32(0.52)
	if c.chance(0.5) {
		curb, r = plan{corners: 4, points: 1}, 0.46
	}
	covered := c.chance(0.6)
	for _, side := range bothSides {
		c.footStone(side*wellPostX, 0.12, 0.09, stone)
		c.post(wood, 0.05, side*wellPostX, 0, 0.08, 0.5)
	}
	c.lathe(middleFoot, curb, plain(c.look.StillWaterColor), profile{{r - 0.12, rim - 0.2, 0.7}, {0, rim - 0.2, 0.25}})
	c.lathe(middleFoot, curb, stone, profile{{r - 0.13, rim - 0.02, 0.2}, {r - 0.13, rim - 0.21, 0.7}})
	wall := stone
	wall.skin, wall.skinM = model.Masonry, mgl32.Vec2{1.1, 0.75}
	c.lathe(middleFoot, curb, wall, profile{{r + 0.03, c.bottom()}, {r + 0.03, 0}, {r - 0.02, rim - 0.09, 0.2}})
	c.lathe(middleFoot, curb, stone, profile{
		{r, rim - 0.11, 0.3}, {r + 0.02, rim - 0.08}, {r + 0.02, rim - 0.025}, {r - 0.01, rim, -0.08},
		{r - 0.11, rim}, {r - 0.135, rim - 0.025, 0.2},
	})
	c.mesh.Mingle(func() {
		for i := 0; covered && i < 6; i++ {
			z := -0.05 - 0.066*float32(i)
			c.rod(c.bamboo(), 0.032, bowed(mgl32.Vec3{0, rim + 0.03, z}, r-0.25*z*z/r*float32(4-curb.corners)/2, 0, 2)...)
		}
	})
	bucket := mgl32.Vec3{0.12, rim, r - 0.08}
	c.bucket(bucket)
	for _, side := range bothSides {
		c.post(wood, 0.05, side*wellPostX, 0, 0.5, eaves)
	}
	rope := plain(c.look.ThatchColor)
	c.rod(rope, 0.011, along(model.Curve{bucket.Add(up.Mul(0.27)), {0.08, 1, 0.2}, {0, 1.2, 0.14}, {0, eaves - 0.42, 0.12}}, 4)...)
	c.sweep(wood.shaded(1.3), c.rounded(0.13), true, mgl32.Vec4{-0.02, eaves - 0.42, 0, 1}, mgl32.Vec4{0.02, eaves - 0.42, 0, 1})
	c.beam(wood, 0.04, 0.045, bowed(up.Mul(eaves-0.24), wellPostX+0.16, 0, 3)...)
	c.raise(roof)
}

// bucket is a hooped pail with a handle.
func (c *carver) bucket(foot mgl32.Vec3) {
	if !c.fine() {
		return
	}
	staves := c.wood(c.look.CedarColor.Scale(1.1))
	c.lathe(foot, circle(10), staves, profile{{0.1, 0.19, 0.2}, {0.09, 0.15, 0.6}, {0, 0.15, 0.6}})
	c.lathe(foot, circle(10), staves, profile{
		{0.09, 0, 0.2}, {0.095, 0.035}, {0.102, 0.05, 0.55}, {0.1, 0.065}, {0.108, 0.13}, {0.115, 0.145, 0.55}, {0.113, 0.16},
		{0.115, 0.2, -0.1}, {0.098, 0.2},
	})
	c.rod(staves.shaded(0.7), 0.012, bowed(foot.Add(up.Mul(0.28)), 0.105, -0.09, 5)...)
}
