package planting

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
	"nishiki/procgen/terrain"
)

// sketchMarsh has a long pond that swings from side to side, and a broad stream along it.
func sketchMarsh(dice *scalar.Chance) terrain.Sketch {
	swing, slant := eitherWay(dice)*dice.Between(0.9, 1.6), dice.Between(-0.4, 0.4)
	var lobes []terrain.Lobe
	for i := range 4 {
		at := mgl32.Vec2{2.9*float32(i) - 4.35, swing*dice.Between(0.3, 1) + slant*(float32(i)-1.5)}
		lobes = append(lobes, terrain.Lobe{At: at, RadiusM: dice.Between(2.15, 2.85)})
		swing = -swing
	}
	pond := naturalPool(dice, lobes...)
	pond.RaggedM = 0.42
	s := naturalSketch(pond)
	s.StreamHalfM, s.MeanderM = 0.88, 1.1
	if dice.Between(0, 1) < 0.35 {
		s.Add(smallPool(dice), mgl32.Vec2{eitherWay(dice), dice.Between(0.25, 0.6)}, 1.5)
		s.Bends = streamBehind(&s, dice)
		return s
	}
	s.Add(smallPool(dice), mgl32.Vec2{eitherWay(dice), dice.Between(-0.7, -0.4)}, 1.5)
	s.Bends = streamInFront(&s, dice)
	return s
}

// marsh is an iris garden: plank bridges zigzag through drifts of iris to a pavilion under willows.
func (d *designer) marsh() {
	d.palette = palette{
		groves:   []plant.Species{plant.Maple, plant.Bamboo, oneOf(d, plant.Persimmon, plant.Ginkgo)},
		trees:    []plant.Species{plant.Willow, plant.Pine, plant.Wisteria},
		shrubs:   []plant.Species{plant.SilverGrass, plant.Hydrangea, plant.BushClover},
		low:      []plant.Species{plant.SilverGrass, plant.Grass, plant.Hosta},
		margin:   []plant.Species{plant.Iris, plant.SilverGrass, plant.Reed, oneOf(d, plant.Horsetail, plant.Arrowhead)},
		floating: []plant.Species{plant.Lotus, plant.WaterLily, oneOf(d, plant.FloatingHeart, plant.WaterClover)},
		flowers:  [...]plant.Species{plant.Azalea, plant.Hydrangea, plant.SpiderLily, oneOf(d, plant.Nandina, plant.Camellia)},
		bed:      terrain.Moss, paving: terrain.Sand, winding: 3, stony: 0.2,
	}
	d.carpet(terrain.Grass)
	planks := d.anItem(item.PlankBridge, 1)
	pond := &d.pools[0]
	waist := 2 * d.rng.IntN(2)
	west, east := pond.Place(pond.Lobes[waist].At), pond.Place(pond.Lobes[waist+1].At)
	middle, across := west.Add(east).Mul(0.5), scalar.Direction(facing(east.Sub(west)))
	d.bridge(planks, middle.Sub(across), middle.Add(across))
	side := float32(1 - waist) // the pavilion is at the other end

	d.destination(item.Pavilion, 1, d.bank(0, 0.5*side, -1, -2.2), 1.8)
	d.crossStream(d.archedBridge(false), d.inView(-0.5, 0))
	d.crossStream(d.anItem(item.StoneBridge, 1), d.inView(0.7, 0))
	d.bambooPipe(-0.2)
	d.lantern(item.SnowLantern, 1, 0, -0.1*side, -1)
	d.lantern(item.PostLantern, 1, 1, 1, -0.6)
	d.ornament(item.BronzeCrane, 1, d.bank(0, 0.3*side, 1, -0.5), 0.45)
	d.paths()

	d.specimen(d.strain(plant.Willow, 1.25), d.bank(0, -0.9*side, -1, -1.6), 2.5)
	for i := range 6 {
		way := scalar.Direction(scalar.Tau * (float32(i) + d.between(0, 0.6)) / 6)
		d.sweepBank(d.strain(plant.Iris, 1.5*d.spacing()), 0, 1.6*way[0], way[1], oneOf(d, 5, 5, 7))
	}
	d.plantOut()
}
