package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
)

// Bench is a seat that lies along x. It may be spread with felt and set for tea.
var Bench = Register(Definition{
	Number:    14,
	Name:      "bench",
	Build:     carved((*carver).bench),
	Footprint: fixedFootprint(Disc{mgl32.Vec2{-benchLegX, 0}, 0.22}, Disc{mgl32.Vec2{benchLegX, 0}, 0.22}),
	Depths:    inland(0.2),
	Colors:    []string{"red", "cedar", "grey", "indigo"},
})

const benchLegX, benchSeatM = 0.55, 0.42

func (c *carver) bench() {
	const felt, bare, granite = 0, 1, 2
	choice := c.choice(4)
	half, served := c.between(0.72, 0.88), c.chance(0.65)
	wood, stone := c.wood(c.look.CedarColor.Mix(c.look.DriftwoodColor, c.between(0, 0.5))), c.stoneOf(c.GraniteColor)
	seat := plan{corners: 4, points: 2, longer: half - 0.26}
	if choice == granite {
		for _, side := range bothSides {
			c.footStone(side*benchLegX, 0.2, benchSeatM-0.1, stone.shaded(0.85))
		}
		stone.rough, stone.skinM = 0.035, mgl32.Vec2{2, 2}
		c.capped(middleFoot, seat, stone, slab(0.26, benchSeatM-0.13, benchSeatM))
		return
	}
	c.trestles(wood.shaded(0.75))
	if choice == bare && !c.coarse() {
		c.mesh.Mingle(func() {
			for i := range 4 {
				at := mgl32.Vec3{0, benchSeatM - 0.025, 0.13 * (float32(i) - 1.5)}
				c.beam(wood.shaded(0.9+0.2*scalar.Hash(i, 0, c.Seed)), 0.06, 0.025, bowed(at, half+0.03*scalar.Hash(i, 1, c.Seed), 0, 3)...)
			}
		})
		c.drift(0.23, bowed(up.Mul(benchSeatM), half, 0, 4)...)
	} else {
		cloth := plain(c.look.IndigoColor)
		if choice == felt {
			cloth = plain(c.look.CrimsonColor)
		}
		c.beam(wood, 0.24, 0.03, bowed(up.Mul(benchSeatM-0.04), half, 0, 2)...)
		seat.longer -= 0.1
		cloth.rough, cloth.mottle = 0.008, 5
		c.capped(middleFoot, seat, cloth, profile{
			{0.262, benchSeatM - 0.13, 0.3}, {0.255, benchSeatM - 0.012, 0.1}, {0.245, benchSeatM}, {0.23, benchSeatM}, {0, benchSeatM},
		})
	}
	if served {
		c.teaTray(mgl32.Vec3{0.3, benchSeatM, 0})
		c.cushion(mgl32.Vec3{-0.3, benchSeatM, 0}, c.look.SaffronColor.Mix(c.look.PaperColor, 0.5))
	}
}

// trestles are the legs of a bench.
func (c *carver) trestles(wood stuff) {
	for _, side := range bothSides {
		x := side * benchLegX
		for _, z := range bothSides {
			c.post(wood, 0.035, x, 0.17*z, c.bottom(), benchSeatM-0.06)
		}
		c.beam(wood, 0.018, 0.022, mgl32.Vec3{x, 0.18, -0.13}, mgl32.Vec3{x, 0.18, 0.13})
	}
}

// teaTray has a pot and a bowl on it. It is taken in for the winter.
func (c *carver) teaTray(at mgl32.Vec3) {
	if !c.fine() || c.snowy() {
		return
	}
	iron := plain(c.look.CharColor)
	tray := profile{{0.16, 0}, {0.17, 0.022}, {0.155, 0.022, -0.3}, {0.15, 0.012, 0.2}, {0, 0.012}}
	c.lathe(at, circle(14), c.wood(c.look.TimberColor), tray)
	pot, bowl := at.Add(mgl32.Vec3{-0.05, 0.06, -0.03}), at.Add(mgl32.Vec3{0.075, 0.012, 0.05})
	c.mesh.Mingle(func() {
		c.egg(pot, mgl32.Vec3{0.062, 0.048, 0.062}, 10, iron)
		c.rod(iron, 0.011, pot.Add(mgl32.Vec3{0.05, 0, -0.02}), pot.Add(mgl32.Vec3{0.095, 0.04, -0.04}))
		c.lathe(bowl, circle(10), plain(c.look.PaperColor), profile{{0.028, 0, 0.3}, {0.043, 0.025}, {0.045, 0.052}, {0.036, 0.052}})
	})
	c.dot(bowl.Add(up.Mul(0.05)), up, 0.037, 0.037, plain(c.GreenBambooColor))
	c.rod(c.bamboo(), 0.006, bowed(pot.Add(up.Mul(0.1)), 0.045, -0.065, 5)...)
}

// cushion is a square one, to kneel on. It is taken in for the winter.
func (c *carver) cushion(at mgl32.Vec3, color assets.Color) {
	if !c.fine() || c.snowy() {
		return
	}
	c.moved(at, c.noise(at, 3, 0)-0.5, 0, func() {
		stuffed := profile{{0.16, 0, 0.4}, {0.185, 0.025, 0.1}, {0.155, 0.055}, {0.07, 0.068, -0.08}, {0, 0.055, 0.2}}
		c.lathe(middleFoot, plan{corners: 4, points: 1}, plain(color), stuffed)
	})
}
