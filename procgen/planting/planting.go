// Package planting composes new gardens. Each [Layout] sketches its water, and then furnishes the ground around it.
//
// The layouts are in layout_*.go, and the classic one in landmarks.go and surroundings.go.
package planting

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/item"
	"nishiki/procgen/plant"
	"nishiki/procgen/terrain"
)

// Spot is a place with a plant or, if Item has a size, an item.
type Spot struct {
	At    mgl32.Vec2
	Turn  float32
	Plant plant.Plant
	Item  item.Item
}

// Plan plants the classic garden, which terrain.Start laid out. What matters most goes first, and the rest fills what is left.
func Plan(shore *terrain.Shore, seed uint64) []Spot {
	p := planner{shore: shore, seed: uint32(seed), rng: rand.New(rand.NewPCG(seed, 2)), taken: occupancy{}, scale: 1}
	p.bounds = terrain.Plot{Half: shore.Half()}
	if pond, wet := shore.PondAt(shore.MainPond); wet {
		p.scale = max(1, scalar.Sqrt(shore.Ponds[pond].AreaM2/smallestPondM2))
	}
	p.crossing()
	p.island()
	p.fountain()
	p.farBank()
	p.nearBank()
	p.waterPlants()
	p.banks()
	p.woods()
	p.shrubberies()
	p.lanterns()
	return p.spots
}

const smallestPondM2 = 58

type planner struct {
	shore  *terrain.Shore
	bounds terrain.Plot // what is planted stays within
	seed   uint32
	scale  float32 // the main pond's width over that of the smallest
	rng    *rand.Rand
	taken  occupancy
	spots  []Spot
}

func (p *planner) between(lo, hi float32) float32 { return lo + (hi-lo)*p.rng.Float32() }

func (p *planner) anyTurn() float32 { return p.between(0, scalar.Tau) }

// seedWhere draws seeds until one gives, or does not give, a trait.
func (p *planner) seedWhere(trait func(seed uint32) bool, want bool) uint32 {
	for {
		if seed := p.rng.Uint32(); trait(seed) == want {
			return seed
		}
	}
}

// scatter visits, in no order, one place in each square of a grid whose Shore.Distance lies in a range.
func (p *planner) scatter(stepM, leastM, mostM float32, visit func(at mgl32.Vec2)) {
	var places []mgl32.Vec2
	half := p.shore.Half()
	for z := -half[1]; z < half[1]-stepM; z += stepM {
		for x := -half[0]; x < half[0]-stepM; x += stepM {
			at := mgl32.Vec2{x + p.between(0, stepM), z + p.between(0, stepM)}
			if d := p.shore.Distance(at); d >= leastM && d <= mostM {
				places = append(places, at)
			}
		}
	}
	p.rng.Shuffle(len(places), func(i, j int) { places[i], places[j] = places[j], places[i] })
	for _, at := range places {
		visit(at)
	}
}

// around tries places on a widening spiral, until count of them have succeeded or it reaches reachM.
func (p *planner) around(at mgl32.Vec2, reachM float32, count int, try func(at mgl32.Vec2) bool) {
	const golden = 2.39996
	tries, turn := 24+int(40*reachM*reachM), p.anyTurn()
	for i := 0; i < tries && count > 0; i++ {
		if try(at.Add(scalar.Direction(turn + golden*float32(i)).Mul(reachM * scalar.Sqrt(float32(i)/float32(tries))))) {
			count--
		}
	}
}

// contour moves a point up or down the slope to where Shore.Distance is depthM.
func (p *planner) contour(at mgl32.Vec2, depthM float32) mgl32.Vec2 {
	for range 6 {
		at = at.Add(p.shore.Offshore(at).Mul(depthM - p.shore.Distance(at)))
	}
	return at
}

// landfall is where a line from a point in the water first meets the bank.
func (p *planner) landfall(from, way mgl32.Vec2) mgl32.Vec2 {
	way = way.Normalize()
	for p.shore.Distance(from) > 0.02 && p.shore.Contains(from) {
		from = from.Add(way.Mul(p.shore.Distance(from)))
	}
	return from
}

// inPond is a point of the main pond, given as it would lie from MainPond in the smallest garden.
func (p *planner) inPond(x, z float32) mgl32.Vec2 {
	return p.shore.MainPond.Add(mgl32.Vec2{x, z}.Mul(p.scale))
}

// byStream reports whether the water nearest to a point is the stream's.
func (p *planner) byStream(at mgl32.Vec2) bool { return p.shore.InStream(p.contour(at, 0.3)) }

func angleOf(way mgl32.Vec2) float32 { return scalar.Atan2(way[1], way[0]) }
