package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// TeaHouse is a hut for the tea ceremony, with a veranda toward +z. Its paper screens glow at night.
var TeaHouse = Register(Definition{
	Number:    16,
	Name:      "tea house",
	Build:     carved((*carver).teaHouse, papered),
	Footprint: fixedFootprint(append(discsRound(4, 1.15, 0.85), Disc{RadiusM: 1.45})...),
	Rarity:    variety.Legendary,
	Depths:    inland(0.5),
	Colors:    roofColors,
})

const teaFloorM, teaLintelM = 0.44, 1.78

func (c *carver) teaHouse() {
	const halfZ, back = 0.9, -0.22
	halfX, eaves := c.between(1.05, 1.25), c.between(2.2, 2.4)
	p := plan{corners: 4, points: 5, longer: c.between(0.28, 0.4)}
	radius := c.between(1.36, 1.44)
	p.gable = radius * [...]float32{0, 1.0 / 3, 2.0 / 3}[c.rng.IntN(3)]
	roof := c.newRoof(p, eaves, radius, c.between(0.58, 0.72))
	wood := c.wood(c.look.TimberColor.Scale(c.between(0.8, 1.1)))
	clay := plain(c.look.ClayColor.Mix(c.look.PaperColor, c.between(0, 0.7)))
	clay.skin = model.Plaster
	// A bay is a screen (#), a round window (o), a barred one (=), the crawling door (n) or plain (.).
	front := [...]string{"o##", "###", "##=", "##o"}[c.rng.IntN(4)]
	flank := [...]string{"n=", "o.", ".n", "##"}[c.rng.IntN(4)]

	c.terrace(plan{corners: 4, points: 2, longer: 0.05}, 1.42, 0.12)
	c.veranda(wood, halfX+0.1, back-halfZ, 1.15)
	c.moved(mgl32.Vec3{0, 0, back}, 0, 0, func() {
		c.round(4, func(wall int) {
			half := [...]float32{halfX, halfZ}
			c.teaWall([...]string{front, flank, ".=.", "=o"}[wall], half[wall%2], half[1-wall%2], eaves+0.1, clay, wood)
		})
		for _, side := range bothSides {
			c.post(wood, 0.055, side*halfX, -halfZ, 0.1, eaves)
			c.post(wood, 0.055, side*halfX, halfZ, teaFloorM, eaves)
		}
	})
	for _, side := range bothSides {
		c.sweep(wood.shaded(1.2), c.rounded(0.045), false, mgl32.Vec4{side * halfX, 0.1, 1.06, 1}, mgl32.Vec4{side * halfX, eaves, 1.06, 1})
	}
	c.raise(roof)
}

// veranda is a raised floor of boards, with a stone before it on which guests leave their shoes.
func (c *carver) veranda(wood stuff, half, back, front float32) {
	middle := mgl32.Vec3{0, 0, (back + front) / 2}
	depth := (front - back) / 2
	under := plan{corners: 4, longer: half - depth}
	c.lathe(middle, under, wood.shaded(0.8), profile{{depth - 0.04, 0.11}, {depth - 0.04, teaFloorM - 0.06, 0.4}})
	step := c.stoneOf(c.GraniteColor)
	step.rough = 0.04
	if c.fine() {
		c.lathe(mgl32.Vec3{0, 0, front + 0.08}, plan{points: 12, narrow: 0.45}, step, slab(0.36, 0.11, 0.25))
	}
	c.lathe(middle, under, wood, profile{{depth, teaFloorM - 0.09, 0.2}, {depth, teaFloorM - 0.02}, {0, teaFloorM - 0.02, 0.3}})
	boards := c.wood(c.look.CedarColor)
	c.mesh.Mingle(func() {
		for i := range c.byLevel(3, 0, 0) {
			at := mgl32.Vec3{0, teaFloorM - 0.015, front - 0.07 - 0.16*float32(i)}
			c.beam(boards.shaded(0.9+0.2*scalar.Hash(i, 0, c.Seed)), 0.077, 0.02, bowed(at, half+0.02, 0, 2)...)
		}
	})
}

// teaWall is clay between timbers. It faces +z, and has a letter for each bay.
func (c *carver) teaWall(bays string, half, z, top float32, clay, wood stuff) {
	c.fill(pane{-half, teaFloorM - 0.02, half, top, z}, clay, 0.1)
	if c.coarse() {
		return
	}
	width := 2 * half / float32(len(bays))
	for i, bay := range bays {
		left := width*float32(i) - half
		c.teaBay(bay, pane{left, teaFloorM, left + width, teaLintelM, z}, wood)
		if i > 0 && c.fine() {
			c.inlay(pane{left - 0.025, teaFloorM, left + 0.025, teaLintelM, z}, wood, 0)
		}
	}
	if c.fine() {
		c.inlay(pane{-half, teaLintelM, half, teaLintelM + 0.07, z}, wood, 0)
		c.inlay(pane{-half, teaFloorM - 0.04, half, teaFloorM + 0.05, z}, wood, 0)
	}
}

func (c *carver) teaBay(bay rune, p pane, wood stuff) {
	const sill, reach = 1.2, 0.27
	paper, x := lit(c.look.PaperColor.Mix(c.WindowColor, 0.3)), (p.left+p.right)/2
	bars := func(count int, halfHigh func(off float32) float32) {
		for bar := range c.byLevel(count, 0, 0) {
			off := reach * (2*float32(bar+1)/float32(count+1) - 1)
			c.inlay(pane{x + off - 0.005, sill - halfHigh(off), x + off + 0.005, sill + halfHigh(off), p.z}, wood, 0)
		}
	}
	switch bay {
	case '#':
		paper.skin = model.Screen
		c.fill(p, paper, 0.1)
	case 'o':
		c.dot(mgl32.Vec3{x, sill, p.z}, forward, reach+0.03, reach+0.03, wood)
		c.dot(mgl32.Vec3{x, sill, p.z}, forward, reach, reach, paper)
		bars(3, func(off float32) float32 { return scalar.Sqrt(reach*reach - off*off) })
	case '=':
		c.inlay(pane{x - reach - 0.03, sill - 0.25, x + reach + 0.03, sill + 0.25, p.z}, wood, 0)
		c.inlay(pane{x - reach, sill - 0.22, x + reach, sill + 0.22, p.z}, paper, 0.2)
		bars(5, func(float32) float32 { return 0.23 })
	case 'n':
		c.inlay(pane{x - 0.35, p.low, x + 0.35, p.low + 0.74, p.z}, wood, 0)
		c.fill(pane{x - 0.31, p.low, x + 0.31, p.low + 0.7, p.z}, c.wood(c.look.CedarColor), 0.15)
	}
}
