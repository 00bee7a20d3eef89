package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/variety"
)

// Deck is a platform for watching the moon, which reaches over the water toward +z. Koi pass between its piles.
var Deck = Register(Definition{
	Number:    15,
	Name:      "deck",
	Build:     carved((*carver).moonDeck),
	Footprint: fixedFootprint(deckPiles...),
	Rarity:    variety.Uncommon,
	Depths:    Depths{LeastM: -0.6, MostM: 1},
	Colors:    woodColors,
})

const deckPileX, deckPileZ, deckPileM, deckFloorM = 1.05, 0.85, 0.07, 0.38

var deckPiles = []Disc{
	{mgl32.Vec2{-deckPileX, -deckPileZ}, deckPileM},
	{mgl32.Vec2{deckPileX, -deckPileZ}, deckPileM},
	{mgl32.Vec2{-deckPileX, deckPileZ}, deckPileM},
	{mgl32.Vec2{deckPileX, deckPileZ}, deckPileM},
}

func (c *carver) moonDeck() {
	const halfX, halfZ = deckPileX + 0.16, deckPileZ + 0.16
	wood := c.chosenWood()
	boards, rails := 11+c.rng.IntN(5), 1+c.rng.IntN(2)
	railHigh, furnished := c.between(0.3, 0.45), c.chance(0.7)
	dye := [...]assets.Color{c.look.IndigoColor, c.look.CrimsonColor, c.look.PlumColor}[c.rng.IntN(3)]
	frame := wood.shaded(0.72)
	if c.fine() { // a step up from the land
		step := mgl32.Vec3{0, deckFloorM/2 - 0.02, -halfZ - 0.09}
		c.beam(wood.shaded(0.9), 0.11, 0.025, bowed(step, 0.55, 0, 2)...)
	}
	for _, pile := range deckPiles {
		x, z := pile.At.Elem()
		c.sweep(frame, c.rounded(deckPileM), false, mgl32.Vec4{x, c.bottom(), z, 1}, mgl32.Vec4{x, deckFloorM - 0.1, z, 1})
	}
	for _, side := range bothSides {
		c.beam(frame, 0.06, 0.075, bowed(mgl32.Vec3{0, deckFloorM - 0.12, side * (halfZ - 0.05)}, halfX+0.12, 0, 2)...)
		at := mgl32.Vec3{side * (halfX - 0.04), deckFloorM - 0.11, 0}
		c.beam(frame, 0.05, 0.065, at.Sub(forward.Mul(halfZ+0.12)), at.Add(forward.Mul(halfZ+0.12)))
	}
	if c.fine() {
		c.mesh.Mingle(func() { c.deckBoards(wood, boards, halfX, halfZ) })
	} else {
		c.lathe(middleFoot, plan{corners: 4, longer: halfX - halfZ}, wood, slab(halfZ, deckFloorM-0.12, deckFloorM))
	}
	if c.snowy() {
		lying := profile{{halfZ - 0.1, 0, 0.15}, {halfZ - 0.11, 0.04}, {halfZ - 0.2, 0.075}, {0.5 * halfZ, 0.09}, {0, 0.09}}
		c.lathe(up.Mul(deckFloorM), plan{corners: 4, points: 4, longer: halfX - halfZ}, c.snow(), lying)
	}
	if furnished {
		c.cushion(mgl32.Vec3{-0.5, deckFloorM, 0.25}, dye)
		c.cushion(mgl32.Vec3{0.5, deckFloorM, 0.25}, dye)
		c.teaTray(mgl32.Vec3{0, deckFloorM, 0.2})
	}
	// The back is always open. It has rails at its sides, and the seed may give it one in front.
	c.mesh.Mingle(func() {
		c.round(4, func(side int) {
			if side%2 == 1 {
				c.railing(frame.shaded(0.85), halfZ-0.06, halfX-0.06, railHigh)
			} else if side == 0 && rails > 1 {
				c.railing(frame.shaded(0.85), halfX-0.16, halfZ-0.06, railHigh)
			}
		})
	})
}

// deckBoards run along z, and no two are the same.
func (c *carver) deckBoards(wood stuff, boards int, halfX, halfZ float32) {
	half := halfX / float32(boards)
	for i := range boards {
		own := func(n int) float32 { return scalar.Hash(i, n, c.Seed) }
		x, y := half*float32(2*i+1)-halfX, float32(deckFloorM-0.022)
		from, to := mgl32.Vec3{x, y, -halfZ - 0.04*own(1)}, mgl32.Vec3{x, y, halfZ + 0.04*own(2)}
		c.beam(wood.shaded(0.88+0.22*own(0)), half-0.003, 0.022, from, mgl32.Vec3{x, y, 0}, to)
	}
}

// railing is a low rail on posts, along x on the deck.
func (c *carver) railing(wood stuff, half, z, high float32) {
	for _, at := range bowed(middleFoot, half-0.05, 0, 3) {
		c.post(wood, 0.03, at[0], z, deckFloorM, deckFloorM+high)
	}
	c.rod(wood, 0.016, bowed(mgl32.Vec3{0, deckFloorM + 0.5*high, z}, half-0.05, 0, 2)...)
	c.rod(wood, 0.036, bowed(mgl32.Vec3{0, deckFloorM + high + 0.01, z}, half+0.06, 0, 3)...)
	c.drift(0.036, bowed(mgl32.Vec3{0, deckFloorM + high + 0.035, z}, half+0.06, 0, 3)...)
}
