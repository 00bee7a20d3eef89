package planting

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
	"nishiki/procgen/terrain"
)

// sketchCherry has a crescent that opens to the north, about a headland at the origin.
func sketchCherry(dice *scalar.Chance) terrain.Sketch {
	const lobes = 7
	tilt, arc := dice.Between(-0.55, 0.55), dice.Between(0.7, 0.98)*math.Pi
	thickest := dice.Between(0.1, 0.9)
	var crescent []terrain.Lobe
	for i := range lobes {
		along := float32(i) / (lobes - 1)
		radiusM := max(1.6, dice.Between(2.5, 2.9)-1.9*scalar.Abs(along-thickest))
		at := scalar.Direction(math.Pi/2 + tilt + arc*(along-0.5)).Mul(1.75 + radiusM)
		crescent = append(crescent, terrain.Lobe{At: mgl32.Vec2{1.2 * at[0], 0.8*at[1] - 3}, RadiusM: radiusM})
	}
	pond := naturalPool(dice, crescent...)
	pond.BlendM, pond.RaggedM = 0.4, 0.3
	s := naturalSketch(pond)
	if toss(dice) {
		addBreedingPond(&s, dice)
		return s
	}
	s.Add(smallPool(dice), mgl32.Vec2{eitherWay(dice), dice.Between(0, 0.4)}, 1.7)
	s.Bends = streamBehind(&s, dice)
	return s
}

// cherry is a grove for viewing the blossom: one old tree on the headland, and a seat under a parasol.
func (d *designer) cherry() {
	d.palette = palette{
		groves:   []plant.Species{plant.Cherry, plant.Cherry, plant.Cherry, oneOf(d, plant.Pine, plant.Bamboo)},
		trees:    []plant.Species{plant.Cherry, plant.Cherry, plant.Cherry, plant.Plum},
		shrubs:   []plant.Species{plant.Azalea, plant.ClippedBox, oneOf(d, plant.Peony, plant.Camellia)},
		low:      []plant.Species{plant.MossPhlox, plant.MossPhlox, plant.Hosta},
		margin:   []plant.Species{plant.MossPhlox, plant.Iris, plant.Grass},
		floating: []plant.Species{plant.WaterLily},
		flowers: [...]plant.Species{
			plant.MossPhlox, oneOf(d, plant.Bellflower, plant.Hydrangea), oneOf(d, plant.SpiderLily, plant.Chrysanthemum), plant.Camellia,
		},
		bed: terrain.Moss, paving: terrain.Pebbles, winding: 1.5, stony: 0.3,
	}
	headland := d.pools[0].Place(mgl32.Vec2{0, -3})
	d.hill(headland, 0.6)
	d.hill(d.inView(-1.1, -0.6), 0.9)
	d.patch(terrain.Moss, headland, 2.4*d.spacing())
	const palePink = 1
	d.specimen(plant.Plant{Species: plant.Cherry, Size: 1.3, Color: palePink}, headland, 1.6)

	side := d.freeSide()
	seat := d.destination(item.Bench, 1, d.bank(0, side, 0.9, -1.6), 0.9)
	d.ornament(item.Parasol, 0.85, seat.Add(d.way(1.3*side, -0.2)), 0.5)
	d.lantern(item.SnowLantern, 1, 0, -side, 0.5)
	d.bambooPipe(-0.5)
	d.stops = append(d.stops, d.bank(0, 0, 1, -1.5), d.bank(0, -side, 0.2, -1))
	beyond := d.crossStream(d.archedBridge(true), d.inView(0.7, -0.8))
	d.destination(item.StoneMonk, 1.1, beyond, 0.5)
	d.paths()
	d.gateway(d.inView(0.8*side, -0.3))
	d.lineWays(d.anItem(item.PaperLantern, 1), 4.5, 7)

	for _, east := range [...]float32{-0.6, 0.5} {
		d.sweep(d.strain(plant.MossPhlox, 1.4*d.spacing()), d.bank(0, east, 1, -0.6), 5)
	}
	d.plantOut()
}
