package planting

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
	"nishiki/procgen/terrain"
)

// sketchHillside has a long pond at the foot of the hill, and two pools that climb away from it.
func sketchHillside(dice *scalar.Chance) terrain.Sketch {
	var middle mgl32.Vec2
	side := eitherWay(dice) // of the pools
	angle := side * dice.Between(-0.35, 0.15)
	pond := naturalPool(dice,
		lobe(middle, angle+scalar.Tau/4, dice.Between(-1.3, 1.3), dice.Between(2.5, 3.1)),
		lobe(middle, angle+dice.Between(-0.4, 0.4), 3.2, dice.Between(2.1, 3.1)),
		lobe(middle, angle+dice.Between(-0.4, 0.4), -3.2, dice.Between(2.1, 3.1)),
	)
	pond.BlendM = 0.5
	addHeadland(&pond, dice, dice.Between(-1.8, 1.8), eitherWay(dice))
	s := naturalSketch(pond)
	s.Add(smallPool(dice), mgl32.Vec2{side, dice.Between(-0.6, 0.05)}, 1.2)
	top := smallPool(dice)
	top.At = s.Pools[1].At
	s.Add(top, mgl32.Vec2{-side * dice.Between(0.7, 2.2), -1}, 1.1)
	s.Bends = streamBeside(&s, dice)
	s.MeanderM = 1.1
	return s
}

// hillside is a mountain garden: water falls from pool to pool among stones, under cedars and a pagoda.
func (d *designer) hillside() {
	d.palette = palette{
		groves:   []plant.Species{plant.Cedar, plant.Cedar, plant.Bamboo, plant.Maple},
		trees:    []plant.Species{plant.Maple, plant.Maple, plant.Cedar},
		shrubs:   []plant.Species{plant.Hydrangea, plant.DwarfBamboo, oneOf(d, plant.Azalea, plant.Nandina)},
		low:      []plant.Species{plant.Fern, plant.Fern, plant.Hosta},
		margin:   []plant.Species{plant.Fern, plant.Hosta, plant.Horsetail},
		floating: []plant.Species{oneOf(d, plant.FloatingHeart, plant.WaterClover), plant.WaterLily},
		flowers: [...]plant.Species{
			plant.Azalea, oneOf(d, plant.Hydrangea, plant.Bellflower), plant.SpiderLily, oneOf(d, plant.Camellia, plant.Nandina),
		},
		bed: terrain.Moss, steps: true, winding: 4, stony: 0.75,
	}
	const top = 2
	d.carpet(terrain.Moss)
	side := d.freeSide()
	summit := d.bank(0, 0.7*side, -1, -3.6)
	for _, at := range [...]mgl32.Vec2{summit, d.bank(top, -0.3*side, -1, -3.5), d.bank(1, -side, -0.7, -3.5)} {
		d.hill(at, 1.5)
	}
	d.hill(d.inView(-1.1*side, 1.2), 0.8)

	// The lower pools are fed from the side of the top one.
	fall := d.waterfall(1.35, top, 0.1, -1)
	for pool := range top {
		way := d.pools[top].At.Sub(d.pools[pool].At).Normalize()
		d.waterfall(0.75, pool, d.east*way[0], min(way[1], -0.7))
	}
	d.boulders(fall.Add(mgl32.Vec2{-1.9, 0.3}), 3, 0.85)
	d.boulders(fall.Add(mgl32.Vec2{1.9, 0.3}), 3, 0.7)
	d.destination(item.Pagoda, 1.3, summit.Add(south.Mul(0.8)), 0.9)
	d.lantern(item.HarpLantern, 1.1, 0, side, -1)
	d.lantern(item.Lantern, 0.9, 1, -side, -0.5)
	beyond := d.crossStream(d.archedBridge(false), d.inView(0.9, 0))
	d.destination(item.StoneMonk, 1.1, beyond, 0.5)
	d.destination(oneOf(d, item.Basin, item.Well), 1, d.inView(-0.8*side, 0.7), 0.9)
	d.paths()
	d.gateway(d.inView(0.7*side, -1))
	d.lineWays(d.anItem(item.PostLantern, 0.9), 8, 3)

	d.specimen(redMaple, fall.Add(d.way(2.8*side, -0.5)), 2)
	d.boulders(d.bank(0, 0.3*side, -1, -0.5), 5, 0.8)
	d.plantOut()
}
