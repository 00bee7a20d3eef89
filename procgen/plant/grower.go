package plant

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// grower builds one level of detail of one plant.
type grower struct {
	*model.Mesh
	*palette
	greens *leafPalette
	hues   *flowerPalette
	tuning *assets.Tuning // for a species that has a section of its own
	rng    *rand.Rand
	seed   uint32
	size   float32

	specimen Specimen
}

// builder turns a function that grows one level of detail into a Definition's Build.
func builder(grow func(*grower)) func(Specimen, *assets.Tuning) *model.Model {
	return func(p Specimen, tuning *assets.Tuning) *model.Model {
		return model.Build(func(mesh *model.Mesh, _ float32) {
			g := grower{Mesh: mesh, palette: paletteTuning.Of(tuning), tuning: tuning, size: p.Size, seed: p.Seed, specimen: p}
			g.greens, g.hues = leafTuning.Of(tuning), flowerTuning.Of(tuning)
			g.restart(0)
			grow(&g)
		})
	}
}

// restart gives each part of a plant its own random numbers, so that parts stand in the same place at every level.
func (g *grower) restart(part int) { g.rng = rand.New(rand.NewPCG(uint64(g.seed), uint64(part))) }

// fine is true at the first level, the only one that is seen from close by.
func (g *grower) fine() bool { return g.Level() == 0 }

// coarse is true at the last level, which casts shadows.
func (g *grower) coarse() bool { return g.Level() == model.Levels-1 }

// joints is how many of n pieces a curve keeps at this level.
func (g *grower) joints(n int) int { return g.byLevel(n, 1, 1) }

func (g *grower) between(lo, hi float32) float32 { return lo + (hi-lo)*g.rng.Float32() }

// byLevel picks a count for this level of detail.
func (g *grower) byLevel(counts ...int) int { return counts[g.Level()] }

// thin picks how many leaves this level has, and says how much wider they are to cover about the same.
func (g *grower) thin(counts ...int) (count int, wider float32) {
	count = g.byLevel(counts...)
	return count, scalar.Sqrt(float32(counts[0]) / float32(count))
}

// golden is the angle between leaves that never lets two line up.
const golden = 2.39996

var up = mgl32.Vec3{0, 1, 0}

// outward is the level direction at an angle.
func outward(angle float32) mgl32.Vec3 { return model.Direction(angle, 0) }

// sway grows with height, and levels off for trees.
func sway(at mgl32.Vec3) float32 {
	return 0.07 * at[1] * at[1] / (0.12 + at[1]*at[1]) * min(1, 0.5+at[1]*0.4)
}
