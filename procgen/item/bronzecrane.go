package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// BronzeCrane is a statue of one crane or a pair, for long life. It may stand in the shallows.
var BronzeCrane = Register(Definition{
	Number:    20,
	Name:      "bronze crane",
	Build:     carved((*carver).bronzeCrane),
	Footprint: fixedFootprint(Disc{RadiusM: 0.42}),
	Rarity:    variety.Rare,
	Colors:    []string{"verdigris", "bronze", "golden"},
})

// craneNecks are the necks of a crane that calls, one that watches and one that feeds, and the way that each beak points.
var craneNecks = [...]struct {
	path model.Curve
	beak mgl32.Vec3
}{
	{model.Curve{{0.13, 0.05, 0}, {0.36, 0.17, 0}, {0.1, 0.34, 0}, {0.2, 0.56, 0}}, mgl32.Vec3{0.55, 0.83, 0}},
	{model.Curve{{0.13, 0.05, 0}, {0.42, 0.2, 0}, {0, 0.46, 0}, {0.2, 0.52, 0}}, mgl32.Vec3{0.98, -0.15, 0}},
	{model.Curve{{0.13, 0.05, 0}, {0.27, 0.27, 0}, {0.42, 0.16, 0}, {0.42, -0.08, 0}}, mgl32.Vec3{0.25, -0.96, 0}},
}

func (c *carver) bronzeCrane() {
	choice := c.choice(3)
	metal := plain([...]assets.Color{c.look.VerdigrisColor, c.look.StatueColor.Scale(1.15), c.BronzeColor.Scale(1.1)}[choice])
	tarnish := [...]assets.Color{c.look.StatueColor, c.look.VerdigrisColor, c.look.StatueColor}[choice]
	metal.aged, metal.mottle = metal.color.Mix(tarnish, 0.45), 9
	pose, paired := c.rng.IntN(len(craneNecks)), c.chance(0.5)
	hip, turn := c.between(0.66, 0.78), c.between(-0.3, 0.3)
	c.plinth(0.42)
	c.mesh.Mingle(func() {
		if !paired {
			c.moved(middleFoot, turn, 0, func() { c.crane(metal, pose, hip) })
			return
		}
		c.moved(mgl32.Vec3{-0.1, 0, -0.17}, turn, 0, func() { c.crane(metal, pose%2, hip) })
		c.moved(mgl32.Vec3{0.05, 0, 0.19}, turn+0.45, 0, func() { c.crane(metal, 2, hip-0.14) })
	})
}

// crane faces +x. hip is the height of its body.
func (c *carver) crane(metal stuff, pose int, hip float32) {
	dark := metal.shaded(0.7)
	for _, side := range bothSides {
		x, z := 0.04*side, 0.04*side
		knee := hip / 2
		c.sweep(dark, c.rounded(0.027), false, mgl32.Vec4{x, 0.07, z, 1}, mgl32.Vec4{x, 0.1, z, 0.45}, mgl32.Vec4{x - 0.035, knee, z, 0.5},
			mgl32.Vec4{x - 0.035, knee + 0.03, z, 0.7}, mgl32.Vec4{-0.01, hip - 0.16, z, 0.55}, mgl32.Vec4{0, hip - 0.05, z, 1.3})
	}
	c.moved(up.Mul(hip), 0, 0, func() {
		c.sweep(metal, c.rounded(0.105), false,
			mgl32.Vec4{-0.38, -0.19, 0, 0}, mgl32.Vec4{-0.3, -0.09, 0, 0.5}, mgl32.Vec4{-0.18, -0.025, 0, 0.82}, mgl32.Vec4{-0.04, 0.01, 0, 1},
			mgl32.Vec4{0.08, 0.035, 0, 0.85}, mgl32.Vec4{0.16, 0.065, 0, 0.45}, mgl32.Vec4{0.19, 0.08, 0, 0})
		for _, side := range bothSides[:c.byLevel(2, 0, 0)] {
			c.moved(mgl32.Vec3{-0.09, 0.02, side * 0.07}, side*0.14, 0.3, func() {
				c.egg(middleFoot, mgl32.Vec3{0.21, 0.07, 0.045}, 8, metal.shaded(1.12))
			})
		}
		neck := craneNecks[pose]
		stops := stopsAt(along(neck.path, 9))
		for i := range stops {
			stops[i][3] = 0.6 + 0.8*scalar.Exp(-0.6*float32(i))
		}
		head := func(out, scale float32) mgl32.Vec4 { return neck.path[3].Add(neck.beak.Mul(out)).Vec4(scale) }
		c.sweep(metal, c.rounded(0.034), false, stops...)
		c.sweep(metal, c.rounded(0.032), false, head(-0.03, 0), head(-0.01, 0.85), head(0.03, 1), head(0.07, 0.5), head(0.21, 0))
		if c.snowy() {
			c.moved(mgl32.Vec3{-0.07, 0.1, 0}, 0, 0.25, func() { c.egg(middleFoot, mgl32.Vec3{0.16, 0.045, 0.08}, 10, c.snow()) })
		}
	})
}
