package planting

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/plant"
)

// grow adds a plant if it suits the place and there is room.
func (p *planner) grow(what plant.Plant, at mgl32.Vec2, turn float32) bool {
	rules, depthM := what.Species.Planting(), p.shore.Distance(at)
	if depthM < rules.Depths.LeastM || depthM > rules.Depths.MostM || !p.bounds.Has(at) {
		return false
	}
	if aquatic := rules.Depths.LeastM > 0; aquatic && p.shore.InStream(at) {
		return false
	}
	if !p.taken.claim(disc{at, rules.RoomM * what.Size}) {
		return false
	}
	p.spots = append(p.spots, Spot{At: at, Turn: turn, Plant: what})
	return true
}

// drift plants several of a species close together, the largest in the middle.
func (p *planner) drift(species plant.Species, at mgl32.Vec2, reachM float32, count int, size float32) {
	combed := angleOf(p.shore.Offshore(at))
	p.around(at, reachM, count, func(here mgl32.Vec2) bool {
		what := plant.Plant{Species: species, Seed: p.rng.Uint32(), Size: size * p.between(0.85, 1.1) * (1 - 0.25*here.Sub(at).Len()/reachM)}
		return !p.hidesPond(what, here) && p.grow(what, here, combed+p.between(-0.7, 0.7))
	})
}

// mounds is a family of clipped azaleas, each smaller than the last, of which the first few flower.
func (p *planner) mounds(at mgl32.Vec2, count, flowering int, size float32) {
	for i := range count {
		what := plant.Plant{Species: plant.Azalea, Seed: p.seedWhere(plant.Flowering, i < flowering), Size: size}
		p.around(at, 1.7, 1, func(here mgl32.Vec2) bool {
			return p.shore.Distance(here) < -0.65*size && p.grow(what, here, p.anyTurn())
		})
		size = max(0.55, size*p.between(0.72, 0.88))
	}
}

// hidesPond reports whether a tree's crown would cover any pond in the first view, which looks down from the south.
func (p *planner) hidesPond(what plant.Plant, at mgl32.Vec2) bool {
	const hiddenPerM = 0.85 // the ground behind each metre of height
	rules := what.Species.Planting()
	if rules.HeightM == 0 {
		return false
	}
	for i := range 17 {
		crown := at.Sub(mgl32.Vec2{0, what.Size * rules.HeightM * hiddenPerM * (0.5 + 0.4*float32(i%2))})
		edge := crown.Add(scalar.Direction(float32(i) * scalar.Tau / 16).Mul(what.Size * rules.CrownM * float32(1-i/16)))
		if p.shore.Distance(edge) > 0 && !p.shore.InStream(edge) {
			return true
		}
	}
	return false
}

// tree plants one tree near a place, leaning toward the water.
func (p *planner) tree(what plant.Plant, near mgl32.Vec2, reachM float32) {
	p.around(near, reachM, 1, func(at mgl32.Vec2) bool {
		return !p.hidesPond(what, at) && p.grow(what, at, angleOf(p.shore.Offshore(at)))
	})
}
