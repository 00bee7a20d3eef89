package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// Basin is a low stone bowl for washing the hands, which a bamboo pipe keeps full (tsukubai).
var Basin = Register(Definition{
	Number:    10,
	Name:      "basin",
	Build:     carved((*carver).basin),
	Footprint: fixedFootprint(Disc{RadiusM: basinBedM}),
	Rarity:    variety.Uncommon,
	Depths:    inland(0.1),
	Colors:    stoneColors,
	Spout:     basinLip,
	CatchM:    basinWaterM,
	Sound:     "basin",
})

const basinBedM, basinWaterM = 0.6, 0.4

var basinLip = mgl32.Vec3{0.01, 0.66, 0}

// basin is shaped like an old coin, a chrysanthemum or a boulder. It stands in a bed of dark pebbles.
func (c *carver) basin() {
	const rim = basinWaterM + 0.025
	stone := c.granite()
	form, r, aside := c.rng.IntN(3), c.between(0.29, 0.33), c.between(-0.5, 0.5)
	middle, hole := mgl32.Vec3{0.1, 0, 0}, float32(0.19)
	bowl := circle(24)
	rings := profile{{r - 0.04, 0.04, 0.4}, {r, 0.16, 0.1}, {r, rim - 0.04}, {r - 0.025, rim, -0.1}}
	switch form {
	case 0:
		hole, bowl.square = 0.145, 0.18
	case 1:
		bowl.lobes = 0.09
		rings[0][0], rings[1][0] = 0.55*r, 0.82*r
	default:
		stone.rough, stone.moss = 0.05, stone.moss+0.4
		rings = profile{{r + 0.03, 0.04, 0.4}, {r + 0.07, 0.17, 0.1}, {r + 0.03, 0.32}, {r - 0.06, rim, -0.05}}
	}
	c.pebbleBed()
	green := c.GreenBambooColor.Mix(c.DryBambooColor, c.between(0.1, 0.7))
	const caneX, pipe = -0.4, 0.026
	c.cane(mgl32.Vec3{caneX, 0.04, 0}, mgl32.Vec3{caneX, rim, 0}, 0.045, green, false)
	water := profile{{hole + 0.01, basinWaterM, 0.4}, {0.6 * hole, basinWaterM}, {0, basinWaterM, -0.3}}
	c.lathe(middle, bowl, plain(c.look.StillWaterColor), water)
	c.lathe(middle, bowl, stone, append(rings, mgl32.Vec3{hole + 0.018, rim}, mgl32.Vec3{hole, basinWaterM, 0.45}))
	if c.snowy() && c.fine() {
		edge := rings[3][0]
		c.lathe(middle, circle(14), c.snow(), profile{
			{edge, rim, 0.15}, {edge, rim + 0.03}, {(edge + 0.2) / 2, rim + 0.055}, {0.2, rim + 0.01, 0.15},
		})
	} else {
		c.moved(middle.Add(mgl32.Vec3{0, rim + 0.012, 0.17}), aside, 0, c.ladle)
	}
	c.cane(mgl32.Vec3{caneX, rim, 0}, mgl32.Vec3{caneX, 0.7, 0}, 0.045, green, false)
	c.cane(mgl32.Vec3{caneX + 0.03, 0.72, 0}, basinLip.Add(up.Mul(pipe)), pipe, c.DryBambooColor, true)
	c.cane(mgl32.Vec3{caneX, 0.7, 0}, mgl32.Vec3{caneX, 0.83, 0}, 0.045, green, true)
}

// pebbleBed drains a basin. Worn stones lie round it.
func (c *carver) pebbleBed() {
	const stones = 7
	bed := c.stoneOf(c.look.BasaltColor)
	bed.skin, bed.skinM, bed.moss = model.Masonry, mgl32.Vec2{0.35, 0.35}, 0.1
	c.lathe(middleFoot, circle(14), bed, profile{{basinBedM - 0.03, c.bottom()}, {basinBedM - 0.03, 0.03}, {0.4, 0.045}, {0, 0.045, 0.5}})
	for i := range c.byLevel(stones, 0, 0) {
		own := func(n int) float32 { return scalar.Hash(i, n, c.Seed) }
		stone := stuff{skin: model.Lichened, skinM: mgl32.Vec2{1.5, 1.5}, mottle: 6, moss: 0.6 * own(0), rough: 0.04}
		stone.color = c.CoolColor.Mix(c.WarmColor, own(1)).Scale(1.25)
		stone.aged = stone.color.Scale(0.85)
		c.moved(middleFoot, (float32(i)+0.3*own(2))*scalar.Tau/stones, 0, func() {
			r, high := 0.16+0.07*own(3), 0.07+0.025*own(4)
			rings := profile{{r, -0.03, 0.2}, {0.9 * r, 0.6 * high}, {0.55 * r, high}, {0, high}}
			c.lathe(forward.Mul(basinBedM-0.05), plan{points: 10, narrow: 0.6}, stone, rings)
		})
	}
}

// ladle is a bamboo cup on a long handle, which lies along x.
func (c *carver) ladle() {
	if !c.fine() {
		return
	}
	c.rod(c.bamboo(), 0.008, mgl32.Vec3{-0.12, 0.01, 0}, mgl32.Vec3{0.34, 0, 0})
	c.lathe(mgl32.Vec3{-0.15, 0, 0}, circle(8), c.bamboo(), slab(0.042, -0.01, 0.055))
}
