package planting

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/plant"
)

// redMaple is a garden's one strong accent.
var redMaple = plant.Plant{Species: plant.Maple, Size: 1.05, Color: uint8(1 + slices.Index(plant.Maple.Colors(), "red"))}

// strain is a species in one colour, so that a drift of it matches. A garden has two colours of each, most often the first ones.
func (d *designer) strain(species plant.Species, size float32) plant.Plant {
	like := plant.Plant{Species: species, Size: size}
	if colors := len(species.Colors()); colors > 0 {
		dice := scalar.Hash(int(species), d.rng.IntN(2), d.seed)
		like.Color = uint8(1 + int(dice*scalar.Sqrt(dice)*float32(colors)))
	}
	return like
}

// plant adds one like another, if it suits the place and hides nothing.
func (d *designer) plant(like plant.Plant, at mgl32.Vec2) bool {
	const hiddenPerM = 0.85
	rules := like.Species.Planting()
	like.Seed = d.rng.Uint32()
	like.Size = min(like.Size, 1.8)
	turn := angleOf(d.toWater(at)) + d.between(-0.7, 0.7)
	if rules.HeightM == 0 {
		return d.tuckIn(like, at, turn)
	}
	crownM := rules.CrownM * like.Size
	crown := disc{at, 0.55 * crownM}
	lifted := at.Sub(south.Mul(hiddenPerM * d.shore.RiseAt(at)))
	switch {
	case d.shore.Beyond(at) > -0.8, !d.crowns.free(crown), !d.clear.free(disc{at, 0.8 * crownM}):
	case d.hidesPond(like, at), d.hidesPond(like, lifted):
	case d.grow(like, at, turn):
		d.crowns.take(crown)
		return true
	}
	return false
}

// tuckIn is grow with less room around the plant, so that those of a drift run together.
func (d *designer) tuckIn(what plant.Plant, at mgl32.Vec2, turn float32) bool {
	const roomShare = 0.8
	small := what
	small.Size *= roomShare
	grown := d.grow(small, at, turn)
	if grown {
		d.spots[len(d.spots)-1].Plant = what
	}
	return grown
}

// specimen plants one near a place, smaller if need be.
func (d *designer) specimen(like plant.Plant, near mgl32.Vec2, reachM float32) {
	planted := false
	for try := 0; try < 3 && !planted; try++ {
		d.around(near, reachM, 1, func(at mgl32.Vec2) bool {
			planted = d.plant(like, at)
			return planted
		})
		like.Size *= 0.85
	}
}

// sweep plants a long drift of one strain, the largest in the middle. It follows a bank or a wall if one is near.
func (d *designer) sweep(like plant.Plant, middle mgl32.Vec2, count int) {
	const narrow = 0.5 // its width over its length
	rules := like.Species.Planting()
	reachM := 0.45 + 2*max(rules.RoomM, 0.55*rules.CrownM)*like.Size*scalar.Sqrt(float32(count))
	along := scalar.Direction(d.between(-0.5, 0.5))
	switch {
	case d.shore.Distance(middle) > -2.5:
		along = scalar.Direction(facing(d.toWater(middle)))
	case scalar.Abs(middle[0]) > d.shore.Tended()[0]-3:
		along = south
	}
	first := len(d.spots)
	d.around(middle, reachM, count, func(at mgl32.Vec2) bool {
		off := at.Sub(middle)
		one := like
		one.Size *= d.between(0.9, 1.1) * (1.05 - 0.3*off.Len()/reachM)
		return d.plant(one, middle.Add(off.Mul(narrow)).Add(along.Mul(off.Dot(along)*(1-narrow))))
	})
	if planted := len(d.spots) - first; planted > 0 && planted%2 == 0 {
		d.spots = d.spots[:len(d.spots)-1]
	}
}

// sweepBank is a sweep by a pool, as far from the water as its species likes.
func (d *designer) sweepBank(like plant.Plant, pool int, east, south float32, count int) {
	depths := like.Species.Planting().Depths
	depthM := max((depths.LeastM+depths.MostM)/2, depths.MostM-0.4)
	d.sweep(like, d.bank(pool, east, south, depthM), count)
}
