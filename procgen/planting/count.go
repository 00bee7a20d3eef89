package planting

import (
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/plant"
	"nishiki/procgen/terrain"
)

// Count changes a plan to have the given number of plants. It removes plants from the end, or adds random ones in the
// middle of the garden.
func Count(plan []Spot, plants int, shore *terrain.Shore, seed uint64) []Spot {
	plan = slices.DeleteFunc(plan, func(spot Spot) bool {
		if spot.Item.Size == 0 {
			plants--
		}
		return spot.Item.Size == 0 && plants < 0
	})
	rng := rand.New(rand.NewPCG(seed, 5))
	all := plant.AllSpecies()
	for plants > 0 {
		at := mgl32.Vec2{(2*rng.Float32() - 1) * shore.Heart[0], (2*rng.Float32() - 1) * shore.Heart[1]}
		species := all[rng.IntN(len(all))]
		if least, most := species.Depths(); shore.Distance(at) >= least && shore.Distance(at) <= min(most, 2) {
			plan = append(
				plan,
				Spot{At: at, Turn: scalar.Tau * rng.Float32(), Plant: plant.Plant{Species: species, Seed: rng.Uint32(), Size: 0.8 + 0.4*rng.Float32()}},
			)
			plants--
		}
	}
	return plan
}
