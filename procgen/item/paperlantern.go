package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// PaperLantern hangs from a post, and swings in the wind (chochin).
var PaperLantern = Register(Definition{
	Number:    8,
	Name:      "paper lantern",
	Build:     carved((*carver).paperLantern, papered),
	Footprint: fixedFootprint(Disc{mgl32.Vec2{lanternPostX, 0}, 0.15}),
	Colors:    []string{"red", "ivory", "saffron", "mulberry"},
})

const lanternPostX = -0.4

func (c *carver) paperLantern() {
	dye := c.chosen(c.look.CrimsonColor.Mix(c.WindowColor, 0.15), c.look.PaperColor, c.look.SaffronColor, c.look.PlumColor.Scale(1.3))
	high, roofed := c.between(1.5, 1.8), c.chance(0.5)
	tall := c.between(0.17, 0.3)
	wood := c.wood(c.look.TimberColor)
	c.footStone(lanternPostX, 0.15, 0.1, c.stoneOf(c.GraniteColor))
	// The post is in two parts, as the lantern may hide the lower one and be hidden by the upper.
	middle := high - 0.22 - tall
	c.post(wood, 0.045, lanternPostX, 0, 0.09, middle+0.5*tall)
	c.paperGlobe(up.Mul(middle), 0.29-0.4*tall, tall, dye)
	c.rod(plain(c.RopeColor), 0.007, up.Mul(high-0.2), up.Mul(high))
	c.post(wood, 0.045, lanternPostX, 0, middle+0.5*tall, high)
	c.beam(wood, 0.018, 0.02, mgl32.Vec3{lanternPostX + 0.05, high - 0.2, 0}, mgl32.Vec3{lanternPostX + 0.24, high - 0.01, 0})
	arm := bowed(mgl32.Vec3{-0.17, high + 0.02, 0}, 0.36, 0.025, 5)
	c.beam(wood, 0.045, 0.032, arm...)
	if !roofed {
		c.drift(0.05, bowed(mgl32.Vec3{-0.17, high + 0.05, 0}, 0.36, 0.025, 5)...)
		return
	}
	roof := plan{corners: 4, points: 1, longer: 0.24, gable: 0.15}
	shingles := profile{{0.15, 0, 0.3}, {0.165, 0.025}, {0.08, 0.08}, {0.015, 0.13, -0.1}, {0, 0.13}}
	c.capped(mgl32.Vec3{-0.17, high + 0.04, 0}, roof, c.wood(c.look.ShingleColor), shingles)
}

// paperGlobe is ribbed paper between two black hoops, with a tassel below and a crest on each side.
func (c *carver) paperGlobe(middle mgl32.Vec3, radius, half float32, dye assets.Color) {
	const swayM, steps = 0.025, 8
	paper, hoop, crest := lit(dye), plain(c.look.CharColor), lit(c.look.PaperColor)
	if dye == c.look.PaperColor {
		crest = lit(c.look.CrimsonColor)
	}
	paper.skin, paper.skinM = model.Hoops, mgl32.Vec2{1, 1}
	paper.swayM, hoop.swayM, crest.swayM = swayM, swayM, swayM
	neck := 0.42 * radius
	var rings profile
	for i := range steps + 1 {
		way := model.Direction(0, (float32(i)/steps-0.5)*scalar.Tau/2)
		full := scalar.Pow(max(way[0], 0), 0.8)
		rings = append(rings, mgl32.Vec3{scalar.Mix(neck, radius, full), half * way[1], 0.5 - 0.8*full})
	}
	c.rod(hoop, 0.012, middle.Sub(up.Mul(half+0.16)), middle.Sub(up.Mul(half)))
	c.lathe(middle, circle(10), hoop, profile{{neck, -half - 0.04}, {neck, -half}})
	c.lathe(middle, circle(16), paper, rings)
	c.lathe(middle, circle(10), hoop, slab(neck, half-0.005, half+0.04))
	for _, side := range bothSides[:c.byLevel(2, 0, 0)] {
		for petal := range 5 {
			way := model.Direction(0, (float32(petal)/5+0.25)*scalar.Tau).Mul(0.24 * radius)
			at := mgl32.Vec3{way[0], way[1] + 0.1*half, side * 0.97 * radius}
			c.dot(middle.Add(at), at, 0.135*radius, 0.135*radius, crest)
		}
	}
}
