package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// Pavilion is an open shelter with seats, from which to watch the pond (azumaya). It may stand in water.
var Pavilion = Register(Definition{
	Number:    22,
	Name:      "pavilion",
	Build:     carved((*carver).pavilion),
	Footprint: fixedFootprint(append(discsRound(4, 0.8, 0.7), Disc{RadiusM: 1.3})...),
	Rarity:    variety.Rare,
	Colors:    roofColors,
})

// discsRound is a ring of discs, which begins between x and z.
func discsRound(count int, outM, radiusM float32) []Disc {
	discs := make([]Disc, count)
	for i := range discs {
		at := model.Direction((float32(i)+0.5)*scalar.Tau/float32(count), 0).Mul(outM)
		discs[i] = Disc{mgl32.Vec2{at[0], at[2]}, radiusM}
	}
	return discs
}

// pavilion has four or six posts. Every bay but the front and the back has a seat.
func (c *carver) pavilion() {
	const floor, radius = 0.22, 1
	walls := 4 + 2*c.rng.IntN(2)
	eaves := c.between(2.15, 2.35)
	roof := c.newRoof(plan{corners: walls, points: 22/walls - 1}, eaves, c.between(1.38, 1.52), c.between(0.5, 0.66))
	wood := c.wood(c.look.TimberColor.Mix(c.look.CedarColor, c.between(0, 0.7)))
	if c.chance(0.5) && !roof.thatched() {
		wood = plain(c.LacquerColor.Scale(0.9))
	}
	c.terrace(plan{corners: walls, points: 2}, radius+0.22, floor)
	way := model.Direction(scalar.Tau/2/float32(walls), 0)
	half := radius * way[2] / way[0]
	seated := func(wall int) bool { return wall%(walls/2) != 0 && !c.coarse() }
	c.mesh.Mingle(func() {
		c.round(walls, func(wall int) {
			if seated(wall) {
				c.seat(wood, half, radius, floor)
			}
			c.sweep(wood, c.squared(0.06, 0.06), false,
				mgl32.Vec4{half, floor, radius, 1}, mgl32.Vec4{half, floor + 0.42, radius, 1}, mgl32.Vec4{half, eaves + 0.05, radius, 1})
		})
	})
	c.raise(roof)
}

// seat is a bench with a back, between two posts that stand at z.
func (c *carver) seat(wood stuff, half, z, floor float32) {
	level := func(s stuff, halfWidth, halfHeight, half, y, z float32) {
		c.sweep(s, c.squared(halfWidth, halfHeight), halfWidth > 0.1, mgl32.Vec4{-half, y, z, 1}, mgl32.Vec4{half, y, z, 1})
	}
	if c.fine() {
		c.post(wood.shaded(0.8), 0.04, 0, z-0.15, floor, floor+0.34)
	}
	level(c.wood(c.look.CedarColor), 0.16, 0.025, half-0.13, floor+0.36, z-0.15)
	level(wood, 0.016, 0.02, half-0.05, floor+0.58, z)
	level(wood, 0.028, 0.03, half-0.05, floor+0.8, z)
}

// terrace is a platform of stone that reaches down to the bed.
func (c *carver) terrace(p plan, radius, top float32) {
	stone := c.stoneOf(c.GraniteColor.Mix(c.WarmColor, 0.2))
	wall := stone
	wall.skin, wall.skinM, wall.rough = model.Masonry, mgl32.Vec2{1.6, 1}, 0.03
	c.lathe(middleFoot, p, wall, profile{{radius, c.bottom()}, {radius, -0.3}, {radius - 0.02, top - 0.06, 0.1}})
	stone.mottle, stone.moss = 2, 0.25*stone.moss
	stone.skinM = mgl32.Vec2{3.4 * (radius + p.longer), 3}
	c.lathe(middleFoot, p, stone, profile{
		{radius, top - 0.08, 0.2}, {radius + 0.01, top - 0.025}, {radius - 0.03, top, -0.08}, {0.6 * radius, top}, {0, top},
	})
	if !c.fine() || c.snowy() {
		return
	}
	kerb := p.ring(c.outline(plan{corners: p.corners, points: 16 / p.corners}, radius), radius, radius-0.16, top+0.004)
	for i, at := range kerb {
		if along := kerb[(i+1)%len(kerb)].Sub(at); along.Len() > 0.2 {
			c.kerbstone(at.Add(along.Mul(0.03)), along.Mul(0.94), stone.shaded(0.95+0.22*scalar.Hash(i, 0, c.Seed)))
		}
	}
}

// kerbstone is a flat stone at the edge of a terrace.
func (c *carver) kerbstone(from, along mgl32.Vec3, stone stuff) {
	across := along.Cross(up).Normalize().Mul(0.13)
	var corners [4]model.Vertex
	for i, at := range [...]mgl32.Vec3{from.Sub(across), from.Add(across), from.Add(along).Add(across), from.Add(along).Sub(across)} {
		corners[i] = c.weather(c.place(at, 0), up, &stone, -0.08)
	}
	c.mesh.Board(model.Rock, corners)
}
