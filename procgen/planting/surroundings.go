package planting

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/plant"
)

// spacing spreads groups out in a large garden, which is seen from further off and would have too many.
func (p *planner) spacing() float32 { return scalar.Sqrt(scalar.Sqrt(p.scale)) }

// hazy reports whether a place is so near the rim that the haze hides small things there.
func (p *planner) hazy(at mgl32.Vec2, withinM float32) bool {
	half := p.shore.Half()
	return scalar.Abs(at[0]) > half[0]-withinM || scalar.Abs(at[1]) > half[1]-withinM
}

// banks edges the water with runs of stones and a few drifts, and leaves beaches between them.
func (p *planner) banks() {
	groups := occupancy{}
	p.scatter(0.5, -0.3, 0, func(at mgl32.Vec2) {
		if p.hazy(at, 5) || !p.taken.free(disc{at, 0.55}) || !groups.claim(disc{at, 1.05}) {
			return
		}
		inland := at.Sub(p.shore.Offshore(at).Mul(0.55))
		switch dice := p.rng.Float32(); {
		case dice < 0.7:
			p.rocks(at, 3+2*p.rng.IntN(2), p.between(0.3, 0.52), false, p.ashore)
			p.drift([]plant.Species{plant.Grass, plant.Fern}[p.rng.IntN(2)], inland, 0.7, 2, 0.8)
		case dice < 0.8 && p.byStream(at):
			p.drift(plant.Reed, at, 0.7, 3, 0.9)
		case dice < 0.87:
			p.drift(plant.Iris, at, 0.8, 4, 0.85)
		default:
			p.drift(plant.Grass, inland, 0.8, 4, 0.9)
		}
	})
}

// woods close the garden in. They keep back from the water, so that from any side the ponds lie in a clearing.
func (p *planner) woods() {
	crowns := occupancy{}
	for _, spot := range p.spots {
		if h := spot.Plant.Species.Planting(); h.HeightM > 0 {
			crowns.take(disc{spot.At, h.CrownM * 0.8})
		}
	}
	p.scatter(1.4, -13, -2.4, func(at mgl32.Vec2) {
		backM := -p.shore.Distance(at)
		if p.hazy(at, 2.5) || backM < 4.4 && !p.byStream(at) || p.glade(at) {
			return
		}
		what := plant.Plant{
			Species: plant.Maple,
			Seed:    p.seedWhere(plant.Red, p.rng.IntN(5) == 0),
			Size:    min(1.8, (p.between(0.9, 1.1)+0.035*backM)*p.spacing()),
		}
		switch kind := scalar.Noise(at[0]/6, at[1]/6, p.seed); {
		case kind > 0.62 && backM > 4:
			what.Species = plant.Bamboo
		case kind < 0.3:
			what.Species = plant.Pine
		}
		if p.hidesPond(what, at) || !p.taken.free(disc{at, 0.9}) || !crowns.claim(disc{at, 1.45 * what.Size}) {
			return
		}
		if what.Species == plant.Bamboo {
			p.drift(plant.Bamboo, at, 1.6, 3, 1.15*p.spacing())
		} else if p.grow(what, at, angleOf(p.shore.Offshore(at))+p.between(-1, 1)) {
			p.taken.take(disc{at, 0.9 * what.Size}) // shrubs under a crown would only blur it
		}
	})
}

// glade reports whether a place lies in one of the openings that keep the woods from being an even ring.
func (p *planner) glade(at mgl32.Vec2) bool { return scalar.Noise(at[0]/7, at[1]/7, p.seed+1) < 0.27 }

// shrubberies are islands of stones, azaleas and ferns in the moss.
func (p *planner) shrubberies() {
	groups := occupancy{}
	p.scatter(1, -9, -1.5, func(at mgl32.Vec2) {
		if p.hazy(at, 6) || !p.taken.free(disc{at, 1}) || !groups.claim(disc{at, 2.1 * p.spacing() * p.spacing()}) {
			return
		}
		if p.rng.IntN(5) < 2 {
			p.rocks(at, 3, p.between(0.5, 0.75), p.rng.IntN(2) == 0, p.ashore)
		}
		p.mounds(at, 2+p.rng.IntN(2), p.rng.IntN(5)/3, min(1.7, p.between(0.9, 1.25)*p.spacing()))
		p.drift([]plant.Species{plant.Grass, plant.Fern}[p.rng.IntN(2)], at.Add(p.shore.Offshore(at)), 1.1, 3, 1)
	})
}
