package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// Boat is a flat wooden skiff that floats with its bow toward +x.
var Boat = Register(Definition{
	Number: 18,
	Name:   "boat",
	Build:  carved((*carver).boat, func(m *model.Model) { m.Floats = true }),
	Footprint: fixedFootprint(
		Disc{RadiusM: 0.42}, Disc{mgl32.Vec2{-0.45, 0}, 0.38}, Disc{mgl32.Vec2{0.45, 0}, 0.36},
		Disc{mgl32.Vec2{-0.85, 0}, 0.3}, Disc{mgl32.Vec2{0.9, 0}, 0.24},
	),
	Rarity: variety.Rare,
	Depths: Depths{LeastM: 0.5, MostM: anyDepthM},
	Colors: append(woodColors[:len(woodColors):len(woodColors)], "vermilion"),
})

// skiff bends a circle into a hull with a pointed bow and a blunt stern, both of which rise.
func skiff(at mgl32.Vec2) (bent mgl32.Vec2, curl float32) {
	x, z := at.Elem()
	if x > 0 {
		return mgl32.Vec2{x, z * (1 - 0.4*x*x)}, x * x * x
	}
	return mgl32.Vec2{max(x, -0.88), z * (1 + 0.1*x*x)}, 0.4 * x * x
}

// boat is built from the inside out, so that its near side hides what lies in it.
func (c *carver) boat() {
	const floor, gunwale = 0.04, 0.24
	outside := c.wood(c.chosen(c.look.CedarColor.Scale(0.85), c.look.DriftwoodColor, c.look.CharColor, c.LacquerColor))
	inside := c.wood(c.look.CedarColor.Mix(c.look.DriftwoodColor, c.between(0.1, 0.6)).Scale(1.1))
	outside.skin, outside.skinM = model.Shingles, mgl32.Vec2{9, 0.7}
	beam, thwarts, awning := c.between(0.44, 0.5), 2+c.rng.IntN(2), c.chance(0.35)
	hull := plan{points: 28, longer: c.between(0.82, 0.98), curl: c.between(0.14, 0.28), shape: skiff}
	bilge := hull
	bilge.curl = 0
	boards := inside
	boards.skin, boards.skinM = model.Shingles, mgl32.Vec2{9, 0.9}
	c.lathe(middleFoot, bilge, boards, profile{{beam - 0.1, floor, 0.35}, {beam - 0.2, floor, 0.12}, {0, floor, 0.08}})
	c.lathe(middleFoot, hull, inside, profile{{beam - 0.05, gunwale, 0.1}, {beam - 0.12, floor + 0.05, 0.3}, {beam - 0.2, floor - 0.03, 0.4}})
	for _, at := range bowed(mgl32.Vec3{-0.08, gunwale - 0.04, 0}, 0.62, 0.03, thwarts) {
		half := (beam - 0.06) * (1 - 0.42*at[0]*at[0] - 0.12*max(at[0], 0))
		c.beam(inside, 0.085, 0.018, at.Sub(forward.Mul(half)), at.Add(forward.Mul(half)))
		c.drift(0.085, at.Add(mgl32.Vec3{0, 0.018, -half}), at.Add(mgl32.Vec3{0, 0.018, half}))
	}
	c.lathe(middleFoot, hull, outside, profile{
		{beam - 0.24, -0.14, 0.4}, {beam - 0.09, -0.06, 0.3}, {beam - 0.04, 0.08, 0.1}, {beam, gunwale - 0.02},
	})
	rail := profile{
		{beam, gunwale - 0.04, 0.4}, {beam + 0.018, gunwale - 0.01}, {beam, gunwale + 0.018, -0.1}, {beam - 0.055, gunwale + 0.012},
	}
	if !c.coarse() {
		c.lathe(middleFoot, hull, c.wood(c.look.TimberColor.Mix(outside.color, 0.4)), rail)
	}
	if awning {
		c.awning(mgl32.Vec3{-0.1, gunwale, 0}, beam-0.03)
		return
	}
	handle, blade := mgl32.Vec3{0.35, gunwale + 0.04, 0.16}, mgl32.Vec3{-1.15, gunwale + 0.12, -0.1}
	c.rod(c.bamboo(), 0.018, handle, blade)
	c.beam(inside, 0.055, 0.01, blade, blade.Add(blade.Sub(handle).Mul(0.28)))
}

// awning is an arch of reed matting across a boat.
func (c *carver) awning(middle mgl32.Vec3, half float32) {
	const length = 0.36
	reeds := stuff{skin: model.Thatch, skinM: mgl32.Vec2{1, 1}, color: c.look.ThatchColor, aged: c.look.ThatchColor.Scale(0.85), mottle: 4}
	arch := func(x, out float32) (points []mgl32.Vec3) {
		for i := range 9 {
			way := model.Direction(scalar.Tau/4, float32(i)*scalar.Tau/16)
			points = append(points, middle.Add(mgl32.Vec3{x, way[1] * (0.46 + out), way[2] * (half + out)}))
		}
		return points
	}
	c.sweep(reeds, c.squared(length, 0.018), false, stopsAt(arch(0, 0))...)
	for _, side := range bothSides {
		c.rod(c.wood(c.look.TimberColor), 0.016, arch(side*(length-0.04), 0.02)...)
	}
	c.drift(0.2, bowed(middle.Add(up.Mul(0.45)), length, 0, 3)...)
}
