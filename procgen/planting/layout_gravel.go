package planting

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
	"nishiki/procgen/terrain"
)

// sketchGravel has straight banks: a pond of two boxes or a box and a half moon, a round or square basin, and a canal.
func sketchGravel(dice *scalar.Chance) terrain.Sketch {
	const cornerM = 0.8
	box := func(at, half mgl32.Vec2) terrain.Lobe {
		return terrain.Lobe{At: at, RadiusM: cornerM, Half: half.Sub(mgl32.Vec2{cornerM, cornerM})}
	}
	half := mgl32.Vec2{dice.Between(4.2, 5.2), dice.Between(2.4, 2.8)}
	wing := box(mgl32.Vec2{half[0] - dice.Between(0.8, 2), dice.Between(1.5, 2.1)}, mgl32.Vec2{dice.Between(2.5, 3), 2.2})
	if toss(dice) {
		wing = terrain.Lobe{At: mgl32.Vec2{dice.Between(0, 1.5), half[1] - 0.5}, RadiusM: dice.Between(2.5, 2.9)}
	}
	wing.At[0] *= eitherWay(dice)
	wing.At[1] *= eitherWay(dice)
	basin := terrain.Lobe{RadiusM: 2.1}
	if toss(dice) {
		basin = box(mgl32.Vec2{}, mgl32.Vec2{1.9, 1.9})
	}
	s := terrain.Sketch{StreamHalfM: 0.75}
	s.Pools = []terrain.Pool{{Lobes: []terrain.Lobe{box(mgl32.Vec2{}, half), wing}, BlendM: 0.2}}
	s.Add(terrain.Pool{Lobes: []terrain.Lobe{basin}, BlendM: 0.2}, mgl32.Vec2{-1, dice.Between(-0.4, 0.45)}, 2)

	least, most := s.Bounds()
	x := most[0] + terrain.StreamClearM + 0.2
	z := most[1] + dice.Between(-2, 2.5)
	s.Bends = []mgl32.Vec2{{x, least[1] - 7}, {x, z}, {x + 3, z}}
	if toss(dice) {
		step := mgl32.Vec2{x - dice.Between(4, 6.5), least[1] - 6}
		s.Bends = append([]mgl32.Vec2{step.Sub(south.Mul(2)), step, {x, step[1]}}, s.Bends[1:]...)
	}
	return s
}

// gravel is a temple garden: stones and clipped pines on islands of moss, in raked gravel.
func (d *designer) gravel() {
	d.palette = palette{
		groves:   []plant.Species{plant.Bamboo, plant.Pine, oneOf(d, plant.Ginkgo, plant.Maple)},
		trees:    []plant.Species{plant.CloudPine, plant.CloudPine, plant.Plum},
		shrubs:   []plant.Species{plant.ClippedBox, plant.ClippedBox, plant.Azalea},
		low:      []plant.Species{plant.Grass, plant.Fern},
		floating: []plant.Species{plant.Lotus, plant.WaterLily},
		flowers: [...]plant.Species{
			oneOf(d, plant.Peony, plant.Azalea), plant.Bellflower, plant.Chrysanthemum, oneOf(d, plant.Camellia, plant.Nandina),
		},
		bed: terrain.Moss, steps: true, open: true, stony: 0.6,
	}
	d.carpet(terrain.Gravel)
	for i := range d.pools {
		d.draw(d.anItem(item.EdgingStone, 1.6), 0.3, d.rim(&d.pools[i])...)
	}
	side := oneOf[float32](d, -1, 1)
	deck := d.bank(0, 0.7*side, -1, -0.58)
	d.spots = slices.DeleteFunc(d.spots, func(s Spot) bool { return s.Item.Kind == item.EdgingStone && s.At.Sub(deck).Len() < 1.6 })
	d.stand(d.anItem(item.Deck, 0.9), deck, facing(d.toWater(deck)), 1.3)
	d.stops = append(d.stops, deck.Sub(d.toWater(deck).Mul(1.6)))
	d.bambooPipe(-0.75)
	beyond := d.crossStream(d.anItem(item.StoneBridge, 1), d.inView(1, -0.5))
	d.destination(oneOf(d, item.Pagoda, item.Well), 1, beyond, 0.9)

	// The groups have seven, five and three stones, as in the old temple gardens.
	triad := d.mossIsland(d.bank(0, -0.6*side, -1, -2.9), 1.8, 7, 0.95)
	d.mossIsland(d.bank(1, -0.2, -1, -3.2), 1.4, 5, 0.75)
	d.mossIsland(d.inView(0.55*side, -1.05), 1.3, 3, 0.8)
	d.mossIsland(d.inView(-0.55, 0.85), 1, 3, 0.55)
	d.ornament(item.Lantern, 1.1, d.bank(0, -side, -0.5, -1.1), 0.6)
	d.ornament(oneOf(d, item.BronzeCrane, item.SnowLantern), 1, d.bank(0, 1, 0.8, -1.1), 0.55)
	d.paths()
	d.specimen(d.strain(plant.CloudPine, 1.3), triad.Add(d.way(-1.6*side, -0.8)), 1.5)

	d.calendar()
	d.waterGarden()
	d.backdrop(4)
	d.borders()
	d.beds()
	d.mossUnderPlants()
}

// mossIsland is a mound of moss with a group of stones and a clipped shrub, near a place. It returns its middle.
func (d *designer) mossIsland(near mgl32.Vec2, radiusM float32, stones int, stoneM float32) mgl32.Vec2 {
	at, found := d.site(near, radiusM)
	if found {
		d.patch(terrain.Moss, at, radiusM)
		d.hill(at, 0.22*radiusM)
		d.boulders(at, stones, stoneM)
		d.specimen(d.strain(plant.ClippedBox, 0.4+0.4*radiusM), at.Add(south.Mul(0.3)), radiusM)
	}
	return at
}

// mossUnderPlants leaves nothing to grow out of bare gravel.
func (d *designer) mossUnderPlants() {
	for _, spot := range d.spots {
		if spot.Item.Size == 0 && d.shore.Distance(spot.At) < 0 {
			d.patch(terrain.Moss, spot.At, 0.2+spot.Plant.Species.Planting().RoomM*spot.Plant.Size)
		}
	}
}
