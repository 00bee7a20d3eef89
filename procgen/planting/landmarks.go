package planting

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/procgen/item"
	"nishiki/procgen/plant"
)

// crossing is the bridge north of the breeding pond, and the path that leads over it.
func (p *planner) crossing() {
	course, home := p.shore.Stream, p.shore.BreedingPond
	stretch, flow := course.Nearest(home.Add(mgl32.Vec2{-0.7, -6.7}))
	at := course.Points[stretch].Add(course.Points[stretch+1]).Mul(0.5)
	east := mgl32.Vec2{flow[1], -flow[0]}
	p.set(item.Item{Kind: item.Bridge, Seed: p.seedWhere(item.Lacquered, true), Size: 1}, at, angleOf(east), 1)
	for _, side := range []float32{-1, 1} {
		p.taken.take(disc{at.Add(east.Mul(side * 1.1)), 0.8})
	}
	end := east.Mul(item.BridgeHalfLengthM + 0.33)
	p.path(
		at.Sub(end),
		home.Add(mgl32.Vec2{-3.3, -5.4}),
		home.Add(mgl32.Vec2{-2.3, -3.2}),
		home.Add(mgl32.Vec2{-3.6, -1}),
		home.Add(mgl32.Vec2{-2.8, 1.6}),
		home.Add(mgl32.Vec2{-4.4, 3.6}),
		home.Add(mgl32.Vec2{-4.6, 6}),
		home.Add(mgl32.Vec2{-2.5, 9}),
		home.Add(mgl32.Vec2{-3, 13}),
	)
	far := at.Add(end)
	p.path(
		far,
		far.Add(east),
		far.Add(mgl32.Vec2{2.4, -1.6}),
		far.Add(mgl32.Vec2{3, -4}),
		far.Add(mgl32.Vec2{6, -6.5}),
		far.Add(mgl32.Vec2{7, -10}),
	)

	// A pine stands behind the far end, and iris grows downstream.
	p.tree(plant.Plant{Species: plant.Pine, Seed: p.rng.Uint32(), Size: 1}, far.Add(mgl32.Vec2{0.5, -1.2}), 2.5)
	p.around(far.Add(mgl32.Vec2{0.3, 1.2}), 1, 1, func(at mgl32.Vec2) bool { return p.rocks(at, 3, 0.45, false, p.ashore) })
	p.mounds(far.Add(mgl32.Vec2{1.9, 0.7}), 3, 1, 1.1)
	p.drift(plant.Iris, p.contour(at.Add(flow.Mul(1.9)).Sub(east.Mul(0.6)), -0.1), 0.9, 5, 0.9)
}

// path lays stepping stones toward each goal in turn, left and right like footsteps, and keeps them off the banks.
func (p *planner) path(at mgl32.Vec2, goals ...mgl32.Vec2) {
	const strideM, vergeM = 0.64, 0.62
	way, foot := goals[0].Sub(at).Normalize(), float32(0.09)
	for _, goal := range goals {
		for range int(goal.Sub(at).Len() / strideM) {
			stone := at.Add(mgl32.Vec2{way[1], -way[0]}.Mul(foot))
			p.set(item.Item{Kind: item.SteppingStone, Seed: p.rng.Uint32(), Size: p.between(0.85, 1.08)}, stone, p.anyTurn(), 0.42)
			way, foot = way.Add(goal.Sub(at).Normalize()).Normalize(), -foot
			next := at.Add(way.Mul(strideM))
			if p.shore.Distance(next) > -vergeM {
				way = p.contour(next, -vergeM).Sub(at).Normalize()
			}
			at = at.Add(way.Mul(strideM))
		}
	}
}

// island carries the lantern, on the side where the first view sees it mirrored.
func (p *planner) island() {
	shore := p.landfall(p.shore.MainPond, mgl32.Vec2{-1, 0})
	at := p.contour(shore.Add(mgl32.Vec2{-0.5, 0.2}), -0.5)
	p.set(item.Item{Kind: item.Lantern, Seed: p.rng.Uint32(), Size: 1.25}, at, p.between(-0.15, 0.15), 0.45)
	p.around(at.Add(mgl32.Vec2{-1.35, 0.1}), 0.5, 1, func(at mgl32.Vec2) bool { return p.rocks(at, 3, 0.42, false, p.ashore) })
	p.mounds(at.Add(mgl32.Vec2{-0.8, -0.4}), 1, 0, 0.6)
	p.drift(plant.Fern, at.Add(mgl32.Vec2{-0.6, 0.3}), 0.7, 1, 0.65)
	p.drift(plant.Grass, at, 1, 3, 0.65)
	p.taken.take(disc{at.Add(mgl32.Vec2{0.2, 0.7}), 0.6})
}

// fountain pours into the breeding pond from the north-west, so that the first view sees it from the side.
func (p *planner) fountain() {
	const size = 1.2
	at := p.contour(p.landfall(p.shore.BreedingPond, mgl32.Vec2{-0.75, -1}), -0.36)
	way := p.shore.Offshore(at).Add(mgl32.Vec2{0.55, 0}).Normalize()
	p.set(item.Item{Kind: item.Fountain, Seed: p.rng.Uint32(), Size: size}, at, angleOf(way), 0.33)
	p.taken.take(disc{at.Add(way.Mul(0.95)), 0.55})
	p.around(p.contour(at.Add(mgl32.Vec2{1.3, -0.3}), -0.2), 0.5, 1, func(at mgl32.Vec2) bool { return p.rocks(at, 5, 0.42, false, p.ashore) })
	p.drift(plant.Fern, at.Add(mgl32.Vec2{0.2, -0.7}), 1.2, 3, 0.9)
	p.drift(plant.Iris, p.landfall(p.shore.BreedingPond, mgl32.Vec2{1, -0.35}), 1.1, 6, 0.95)
}

// farBank is the backdrop: a red maple over the headland, standing stones, and a bamboo grove.
func (p *planner) farBank() {
	headland := p.landfall(p.inPond(-2, 0), mgl32.Vec2{0, -1})
	p.rocks(headland, 5, 0.5, false, p.ashore)
	maple := plant.Plant{Species: plant.Maple, Seed: p.seedWhere(plant.Red, true), Size: 1}
	p.around(headland.Add(mgl32.Vec2{0.1, -1.15}), 2, 1, func(at mgl32.Vec2) bool { return p.grow(maple, at, 1.85) })
	p.taken.take(disc{headland.Add(mgl32.Vec2{0, -2.7}), 1.3})
	p.drift(plant.Fern, headland.Add(mgl32.Vec2{1, -0.9}), 1, 2, 0.8)

	west := p.landfall(p.inPond(-5.4, -2), mgl32.Vec2{-0.1, -1})
	p.rocks(west, 5, 0.7, true, p.ashore)
	p.mounds(west.Add(mgl32.Vec2{-1.3, -0.7}), 3, 2, 1.25)
	p.drift(plant.Iris, p.contour(west.Add(mgl32.Vec2{1.9, 0.3}), -0.1), 1, 6, 0.95)
	p.drift(plant.Bamboo, west.Add(mgl32.Vec2{-1.2, -2.3}), 3.2, 11, 1.05)

	bay := p.landfall(p.shore.MainPond, mgl32.Vec2{0.2, -1})
	p.drift(plant.Iris, bay, 1.2, 8, 1)
	p.drift(plant.Reed, p.contour(bay.Add(mgl32.Vec2{1.6, 0.4}), -0.05), 1.2, 3, 0.95)
	p.mounds(bay.Add(mgl32.Vec2{0.3, -1.6}), 3, 1, 1.2)
	p.tree(plant.Plant{Species: plant.Maple, Seed: p.seedWhere(plant.Red, false), Size: 1}, bay.Add(mgl32.Vec2{-0.9, -3.9}), 1.5)
	p.reef(p.landfall(p.shore.MainPond, mgl32.Vec2{1, -0.1}))
}

// nearBank stays low and open, as the player looks over it.
func (p *planner) nearBank() {
	headland := p.landfall(p.inPond(-2.9, 0.6), mgl32.Vec2{0, 1})
	p.rocks(headland, 3, 0.52, false, p.ashore)
	p.mounds(headland.Add(mgl32.Vec2{0, 1.5}), 3, 1, 0.95)
	p.drift(plant.Grass, headland.Add(mgl32.Vec2{0.6, 0.8}), 0.9, 4, 0.85)
	p.drift(plant.Iris, p.landfall(p.inPond(-6, 1.8), mgl32.Vec2{-1, 1}), 1.3, 8, 0.95)
}

// waterPlants keep to the bays, and leave the open water to the koi.
func (p *planner) waterPlants() {
	p.drift(plant.Lotus, p.contour(p.landfall(p.inPond(-6.8, -1.2), mgl32.Vec2{-1, -0.7}), 0.5), 1.4, 3, 1)
	p.drift(plant.WaterLily, p.contour(p.landfall(p.shore.MainPond, mgl32.Vec2{0.35, 1}), 0.8), 1.4, 3, 1)
	p.drift(plant.WaterLily, p.contour(p.landfall(p.inPond(-5.2, 1.8), mgl32.Vec2{0, 1}), 0.7), 1, 1, 0.9)
	p.drift(plant.WaterLily, p.contour(p.landfall(p.shore.BreedingPond, mgl32.Vec2{1, 0.6}), 0.7), 1, 1, 0.9)
	if p.scale < 1.5 {
		return
	}
	beds := occupancy{}
	p.scatter(1.5, 0.6, 1, func(at mgl32.Vec2) {
		if !p.shore.InStream(at) && at.Sub(p.shore.BreedingPond).Len() > 3 && beds.claim(disc{at, 4}) {
			p.drift([]plant.Species{plant.WaterLily, plant.WaterLily, plant.Lotus}[p.rng.IntN(3)], at, 1.8, 4, 1.1)
		}
	})
}

// lanterns light each pond and the bridge in the evening. They stand on far banks, where the first view sees them mirrored.
func (p *planner) lanterns() {
	home := p.shore.BreedingPond
	for _, bank := range []mgl32.Vec2{
		p.landfall(p.shore.MainPond, mgl32.Vec2{1, -0.55}), p.landfall(home, mgl32.Vec2{0.55, -1}), p.contour(home.Add(mgl32.Vec2{1.9, -5.6}), 0),
	} {
		p.around(bank, 2, 1, func(at mgl32.Vec2) bool {
			depth := p.shore.Distance(at)
			if depth > -0.3 || depth < -1.1 || !p.taken.claim(disc{at, 0.26}) {
				return false
			}
			p.set(item.Item{Kind: item.Lantern, Seed: p.rng.Uint32(), Size: 0.9}, at, p.between(-0.15, 0.15), 0.33)
			return true
		})
	}
}
