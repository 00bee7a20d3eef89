package planting

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
	"nishiki/procgen/terrain"
)

// sketchLake has a wide basin with an island, a smaller one with a rock, and two bays.
func sketchLake(dice *scalar.Chance) terrain.Sketch {
	var middle mgl32.Vec2
	angle := dice.Between(-0.38, 0.38)
	if toss(dice) {
		angle += math.Pi
	}
	wide := lobe(middle, angle, -2.6, dice.Between(3.65, 4))
	narrow := lobe(middle, angle+dice.Between(-0.45, 0.45), 3.1, dice.Between(2.75, 3.15))
	lake := naturalPool(dice, wide, narrow,
		lobe(wide.At, angle+math.Pi+dice.Between(-1.5, 1.5), 2.9, dice.Between(1.6, 1.9)),
		lobe(narrow.At, angle+dice.Between(-1.8, 1.8), 2.2, dice.Between(1.6, 1.9)),
	)
	lie := dice.Between(-0.4, 0.4)
	lake.Islands = []terrain.Lobe{
		lobe(wide.At, lie, -0.3, 1.15), lobe(narrow.At, dice.Between(0, scalar.Tau), 0.2, 0.6), lobe(wide.At, lie, 0.6, 0.9),
	}
	s := naturalSketch(lake)
	addBreedingPond(&s, dice)
	return s
}

// lake is a stroll garden: a path circles the water, past a tea house and a red bridge to the island.
func (d *designer) lake() {
	d.palette = palette{
		groves:   append(someOf(d, 2, plant.Bamboo, plant.Ginkgo, plant.Cedar, plant.Maple), plant.Pine),
		trees:    []plant.Species{plant.Maple, plant.Maple, plant.Pine, oneOf(d, plant.Willow, plant.Cherry, plant.Persimmon)},
		shrubs:   []plant.Species{plant.Azalea, plant.Azalea, plant.ClippedBox, oneOf(d, plant.Hydrangea, plant.DwarfBamboo)},
		low:      []plant.Species{plant.Grass, oneOf(d, plant.Fern, plant.Hosta)},
		margin:   []plant.Species{plant.Iris, plant.Azalea, plant.Grass},
		floating: []plant.Species{plant.WaterLily, oneOf(d, plant.WaterLily, plant.Lotus)},
		flowers: [...]plant.Species{
			oneOf(d, plant.Azalea, plant.Peony), plant.Iris, oneOf(d, plant.Chrysanthemum, plant.BushClover), plant.Camellia,
		},
		bed: terrain.Moss, paving: terrain.Sand, winding: 2, stony: 0.5,
	}
	island, rock := d.island(0), d.island(1)
	side := float32(1) // of the narrow basin
	if (rock[0]-island[0])*d.east < 0 {
		side = -1
	}
	d.hill(d.bank(0, -0.7*side, -1, -4.5), 1.2)
	d.hill(d.inView(1.25*side, 0.9), 0.7)

	house := d.destination(item.TeaHouse, 1, d.bank(0, 0.75*side, -1, -2.1), 2)
	red := d.archedBridge(true)
	way := d.way(-side*d.between(0.7, 1.2), -1).Normalize()
	onIsland := island.Add(way.Mul(d.pools[0].Scale() * 0.7))
	d.bridge(red, onIsland, onIsland.Add(way.Mul(d.pools[0].Scale()*1.6)))
	d.taken.take(disc{onIsland.Sub(way.Mul(0.1)), 0.7})
	d.ornament(item.Pagoda, 0.75, d.island(2).Sub(way.Mul(0.3)), 0.5)
	d.sweep(d.strain(plant.Azalea, 0.7), island.Add(south.Mul(0.4)), 1)
	d.set(item.Item{Kind: item.Rock, Seed: d.seedWhere(item.Upright, true), Size: 0.55}, rock, d.anyTurn(), 0.45)

	strand := d.bank(0, -0.3*side, 1, 0)
	d.beach(terrain.Pebbles, strand, 2.8*d.spacing())
	d.ornament(item.SnowLantern, 1.1, strand.Add(south.Mul(0.6)), 0.6)
	d.taken.take(disc{strand.Add(mgl32.Vec2{1.2, 0}), 0.7})
	d.taken.take(disc{strand.Add(mgl32.Vec2{-1.2, 0}), 0.7})
	d.bambooPipe(-0.75)
	d.lantern(item.Lantern, 0.9, 1, 0.8, -1)
	d.ornament(item.Basin, 1, house.Add(d.way(2.4*side, 1.2)), 0.55)
	beyond := d.crossStream(d.anItem(item.StoneBridge, 1), d.inView(0.8, -0.3))
	d.destination(oneOf(d, item.Bench, item.Well), 1, beyond, 0.9)
	d.paths(d.bank(0, 0, -1, -1.6), d.bank(0, -1, -0.1, -1.3), d.bank(0, 0.6*side, 1, -1.6), d.bank(0, 1, -0.1, -1))

	d.specimen(d.strain(plant.CloudPine, 1.1), d.bank(0, side, -0.5, -0.9), 1.6)
	d.specimen(redMaple, d.bank(0, -0.35*side, -1, -1.6), 2.2)
	d.boulders(d.bank(0, 0.15*side, -1, -0.3), 5, 0.65)
	d.plantOut()
}
