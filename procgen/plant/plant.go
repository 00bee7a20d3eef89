// Package plant grows the model of a plant from its species and seed. No two are alike.
package plant

import (
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// Species is a kind of plant.
type Species uint8

// The species.
const (
	Grass Species = iota
	Iris
	Reed
	Fern
	WaterLily
	Azalea
	Maple
	Lotus
	Bamboo
	Pine
	SpeciesCount
)

func (s Species) String() string {
	return [...]string{"grass", "iris", "reeds", "fern", "water lily", "azalea", "maple", "lotus", "bamboo", "pine"}[s]
}

// Depths gives the least and most Shore.Distance at which the species can stand: negative on land.
func (s Species) Depths() (leastM, mostM float32) {
	switch s {
	case WaterLily:
		return 0.4, 1000
	case Lotus:
		return 0.2, 1000
	case Iris, Reed:
		return -1000, 0.4
	default:
		return -1000, -0.1
	}
}

// Plant is one plant.
type Plant struct {
	Species Species
	Seed    uint32
	Size    float32 // 1 is usual for the species
}

type palette struct {
	RootColor, GrassColor, DryGrassColor       assets.Color
	IrisLeafColor, IrisColor, IrisEyeColor     assets.Color
	ReedColor, CattailColor, FernColor         assets.Color
	LilyPadColor, OldLilyPadColor, LilyColor   assets.Color
	AzaleaLeafColor, AzaleaTipColor            assets.Color
	AzaleaColor, PaleFlowerColor               assets.Color
	BarkColor, RedMapleColor, RedMapleTipColor assets.Color
	GreenMapleColor, GreenMapleTipColor        assets.Color
	LotusLeafColor, LotusColor                 assets.Color
	CaneColor, BambooColor, BambooTipColor     assets.Color
	PineColor, PineTipColor                    assets.Color
}

var paletteTuning = assets.Register[palette]("plants")

var habits = [...]func(*grower){
	Grass: (*grower).grass, Iris: (*grower).iris, Reed: (*grower).reeds, Fern: (*grower).fern,
	WaterLily: (*grower).lily, Azalea: (*grower).azalea, Maple: (*grower).maple,
	Lotus: (*grower).lotus, Bamboo: (*grower).bamboo, Pine: (*grower).pine,
}

// Grow builds a plant's model.
func Grow(p Plant, tuning *assets.Tuning) *model.Model {
	m := model.Build(func(mesh *model.Mesh, detail float32) {
		g := grower{Mesh: mesh, palette: paletteTuning.Of(tuning), size: p.Size, detail: detail, seed: p.Seed}
		g.restart(0)
		habits[p.Species](&g)
	})
	m.Floats = p.Species == WaterLily
	return m
}

// grower builds one level of detail of one plant.
type grower struct {
	*model.Mesh
	*palette
	rng          *rand.Rand
	seed         uint32
	size, detail float32
}

// restart gives each part of a plant its own random numbers, so that parts stand in the same place at every level.
func (g *grower) restart(part int) { g.rng = rand.New(rand.NewPCG(uint64(g.seed), uint64(part))) }

// fine is true at the first level, the only one that is seen from close by.
func (g *grower) fine() bool { return g.detail > 0.5 }

// joints is how many of n pieces a curve keeps at this level.
func (g *grower) joints(n int) int { return max(1, int(float32(n)*scalar.Sqrt(g.detail)+0.5)) }

func (g *grower) between(lo, hi float32) float32 { return lo + (hi-lo)*g.rng.Float32() }

// thin gives how many of n leaves this level keeps, and how much larger they are to cover the same.
func (g *grower) thin(n float32) (count int, larger float32) {
	return max(3, int(n*g.detail)), 1 / scalar.Sqrt(g.detail)
}

var up = mgl32.Vec3{0, 1, 0}

// outward is the level direction at an angle.
func outward(angle float32) mgl32.Vec3 {
	sin, cos := scalar.Sincos(angle)
	return mgl32.Vec3{cos, 0, sin}
}

// strap is a leaf that leaves the ground or a stem and arches over.
type strap struct {
	sprite          model.Sprite
	root            mgl32.Vec3
	angle           float32 // the direction in which it leans
	lean, arch      float32 // radians from upright at the root, and gained by the tip
	lengthM, widthM float32
	twist           float32 // radians about its own length
	from, to        assets.Color
	joints          int
}

// strap adds the leaf and returns its tip.
func (g *grower) strap(s strap) (tip mgl32.Vec3) {
	out := outward(s.angle)
	across := outward(s.angle + s.twist).Cross(up).Mul(s.widthM)
	g.Grid(s.sprite, 1, g.joints(s.joints), func(u, v float32) model.Vertex {
		sin, cos := scalar.Sincos(s.lean + s.arch*v/2)
		tip = s.root.Add(out.Mul(sin * v * s.lengthM)).Add(up.Mul(cos * v * s.lengthM))
		return model.Vertex{
			At: tip.Add(across.Mul(u - 0.5)), Normal: up.Add(out.Mul(0.45)).Normalize(),
			Color: s.from.Mix(s.to, scalar.Sqrt(v)), SwayM: sway(tip),
		}
	})
	return tip
}

// sway grows with height, and levels off for trees.
func sway(at mgl32.Vec3) float32 {
	return 0.07 * at[1] * at[1] / (0.12 + at[1]*at[1]) * min(1, 0.5+at[1]*0.4)
}

// card adds a flat sprite that faces one way and is lit as if it faced another.
func (g *grower) card(sprite model.Sprite, at, facing, lit mgl32.Vec3, widthM, swayM float32, color assets.Color) {
	side := facing.Cross(outward(g.between(0, scalar.Tau)).Add(up.Mul(0.01))).Normalize()
	other := facing.Normalize().Cross(side)
	g.Grid(sprite, 1, 1, func(u, v float32) model.Vertex {
		corner := at.Add(side.Mul((u - 0.5) * widthM)).Add(other.Mul((v - 0.5) * widthM))
		return model.Vertex{At: corner, Normal: lit.Normalize(), Color: color, SwayM: swayM}
	})
}
