// Package planting decides where the plants and stones of a new garden stand.
package planting

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/scalar"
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

// bed is a rule for where one kind of thing goes.
type bed struct {
	species    plant.Species
	stone      bool
	stepM      float32    // between the places tried
	bank       [2]float32 // the least and most Shore.Distance
	patchM     float32    // the width of the drifts that it grows in
	patch      uint32     // beds with the same number drift together
	share      float32    // roughly how much of the ground the drifts cover
	size       [2]float32 // the least and most
	roomM      float32    // radius kept free around one of size 1
	overhangsM float32    // how far north of itself it hides the ground from the first view
}

// beds go from large to small, so that the small fill what is left.
var beds = []bed{
	{species: plant.Maple, stepM: 3.4, bank: [2]float32{-14, -2.1}, patchM: 6, patch: 1, share: 0.62, size: [2]float32{0.85, 1.2}, roomM: 1, overhangsM: 3},
	{stone: true, stepM: 1.5, bank: [2]float32{-0.9, -0.35}, patchM: 2.6, patch: 2, share: 0.45, size: [2]float32{0.48, 0.78}, roomM: 0.8},
	{stone: true, stepM: 0.17, bank: [2]float32{-0.2, -0.03}, patchM: 2.6, patch: 2, share: 0.54, size: [2]float32{0.16, 0.4}, roomM: 0.74},
	{species: plant.Iris, stepM: 0.36, bank: [2]float32{-0.7, -0.02}, patchM: 1.7, patch: 3, share: 0.33, size: [2]float32{0.75, 1.1}, roomM: 0.2},
	{species: plant.Reed, stepM: 0.4, bank: [2]float32{-0.35, 0.05}, patchM: 2, patch: 4, share: 0.2, size: [2]float32{0.75, 1.1}, roomM: 0.2, overhangsM: 0.9},
	{species: plant.Azalea, stepM: 1.05, bank: [2]float32{-13, -0.85}, patchM: 2.7, patch: 5, share: 0.38, size: [2]float32{0.7, 1.45}, roomM: 0.5},
	{stone: true, stepM: 2.6, bank: [2]float32{-10, -1.2}, patchM: 2.7, patch: 5, share: 0.55, size: [2]float32{0.25, 0.65}, roomM: 0.8},
	{species: plant.Fern, stepM: 0.8, bank: [2]float32{-8, -0.55}, patchM: 2.7, patch: 5, share: 0.46, size: [2]float32{0.7, 1.15}, roomM: 0.3},
	{species: plant.WaterLily, stepM: 0.8, bank: [2]float32{0.7, 1.3}, patchM: 2.1, patch: 6, share: 0.3, size: [2]float32{0.75, 1.1}, roomM: 0.6},
	{species: plant.Grass, stepM: 0.36, bank: [2]float32{-1.3, -0.3}, patchM: 1.5, patch: 7, share: 0.56, size: [2]float32{0.65, 1.2}, roomM: 0.12},
	{species: plant.Grass, stepM: 0.6, bank: [2]float32{-8, -1.3}, patchM: 2.7, patch: 5, share: 0.55, size: [2]float32{0.6, 1.15}, roomM: 0.12},
}

// Plan plants a garden.
func Plan(shore *terrain.Shore, seed uint64) []Spot {
	p := planner{shore: shore, seed: uint32(seed), rng: rand.New(rand.NewPCG(seed, 2)), taken: map[[2]int][]disc{}}
	half := shore.Half()
	for _, b := range beds {
		for z := -half[1]; z < half[1]; z += b.stepM {
			for x := -half[0]; x < half[0]; x += b.stepM {
				p.try(b, mgl32.Vec2{x + p.rng.Float32()*b.stepM, z + p.rng.Float32()*b.stepM})
			}
		}
	}
	return p.spots
}

type disc struct {
	at      mgl32.Vec2
	radiusM float32
}

type planner struct {
	shore *terrain.Shore
	seed  uint32
	rng   *rand.Rand
	taken map[[2]int][]disc // by squares wider than any two radii
	spots []Spot
}

func (p *planner) try(b bed, at mgl32.Vec2) {
	bank := p.shore.Distance(at)
	if bank < b.bank[0] || bank > b.bank[1] || scalar.Noise(at[0]/b.patchM, at[1]/b.patchM, p.seed*16+b.patch) > b.share {
		return
	}
	if b.species == plant.WaterLily && p.shore.InStream(at) ||
		b.overhangsM > 0 && p.shore.Distance(at.Sub(mgl32.Vec2{0, b.overhangsM})) > -0.4*b.overhangsM {
		return
	}
	size := scalar.Mix(b.size[0], b.size[1], p.rng.Float32()*scalar.Sqrt(p.rng.Float32()))
	if !p.take(disc{at, size * b.roomM}) {
		return
	}
	spot := Spot{At: at, Turn: p.rng.Float32() * scalar.Tau}
	if b.stone {
		spot.Item = item.Item{Seed: p.rng.Uint32(), Size: size}
	} else {
		spot.Plant = plant.Plant{Species: b.species, Seed: p.rng.Uint32(), Size: size}
	}
	p.spots = append(p.spots, spot)
}

func (p *planner) take(d disc) bool {
	const squareM = 2.5
	x, z := scalar.Floor(d.at[0]/squareM), scalar.Floor(d.at[1]/squareM)
	for around := range 9 {
		for _, other := range p.taken[[2]int{x + around%3 - 1, z + around/3 - 1}] {
			if other.at.Sub(d.at).Len() < other.radiusM+d.radiusM {
				return false
			}
		}
	}
	p.taken[[2]int{x, z}] = append(p.taken[[2]int{x, z}], d)
	return true
}
