package planting

import (
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/plant"
	"nishiki/procgen/terrain"
)

// Count changes a plan to have the given number of plants. It removes plants from the end, or adds random ones from the
// middle of the garden outward. Each gets its room for as long as the garden has any.
func Count(plan []Spot, plants int, shore *terrain.Shore, seed uint64) []Spot {
	plan = slices.DeleteFunc(plan, func(spot Spot) bool {
		if spot.Item.Size == 0 {
			plants--
		}
		return spot.Item.Size == 0 && plants < 0
	})
	rng := rand.New(rand.NewPCG(seed, 5))
	all := plant.AllSpecies()
	taken := occupancy{}
	half, tended := shore.Heart, shore.Tended()
	roomShare := float32(1)
	for plants > 0 {
		at := mgl32.Vec2{(2*rng.Float32() - 1) * half[0], (2*rng.Float32() - 1) * half[1]}
		species := all[rng.IntN(len(all))]
		least, most := species.Depths()
		if shore.Distance(at) < least || shore.Distance(at) > min(most, 2) {
			continue
		}
		if !taken.claim(disc{at, roomShare * max(species.Planting().RoomM, 0.75*species.Planting().CrownM)}) {
			half = mgl32.Vec2{min(half[0]+0.01, tended[0]), min(half[1]+0.01, tended[1])}
			roomShare *= 0.99999
			continue
		}
		what := plant.Plant{Species: species, Seed: rng.Uint32(), Size: 0.8 + 0.4*rng.Float32()}
		plan = append(plan, Spot{At: at, Turn: scalar.Tau * rng.Float32(), Plant: what})
		plants--
	}
	return plan
}
