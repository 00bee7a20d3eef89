package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// Bamboo is a clump of tall canes.
var Bamboo = Register(Definition{
	Number:   8,
	Name:     "bamboo",
	Build:    builder((*grower).bamboo),
	Depths:   onLand,
	Rarity:   variety.Uncommon,
	Planting: Planting{RoomM: 0.5, Depths: Depths{LeastM: -20, MostM: -0.9}, HeightM: 3.6, CrownM: 1.2},
})

// bamboo is a clump of canes, bare below so that their joints show, which bow outward under their leaves.
func (g *grower) bamboo() {
	canes := 4 + g.rng.IntN(2)
	for i := range canes {
		g.restart(1 + i)
		out := outward(float32(i)*golden + g.between(0, 0.8))
		root := out.Mul(0.2 * g.size * scalar.Sqrt(float32(i)+0.3))
		heightM := g.size * g.between(2.2, 3.3)
		bow := g.between(0.08, 0.22)
		path := func(t float32) mgl32.Vec3 {
			return root.Add(up.Mul(t * heightM)).Add(out.Mul(bow * heightM * t * (0.3 + 0.7*t*t)))
		}
		g.cane(path, g.size*g.between(0.085, 0.12))

		count, larger := g.thin(16)
		for spray := range count {
			high := (float32(spray) + 0.5) / float32(count)
			color := g.BambooColor.Mix(g.BambooTipColor, high*g.between(0.6, 1.1))
			g.strap(strap{
				sprite: model.BambooSpray, root: path(0.42 + 0.58*high), angle: float32(spray)*golden + g.between(0, 1),
				lean: g.between(0.9, 1.3), arch: g.between(0.7, 1.4), twist: g.between(-0.3, 0.3),
				lengthM: g.size * (0.78 - 0.25*high) * scalar.Sqrt(larger), widthM: g.size * (0.68 - 0.2*high) * larger,
				from: color.Scale(0.8), to: color, joints: 1,
			})
		}
	}
}

// cane is two crossed ribbons along a path, with the sprite's three joints repeated.
func (g *grower) cane(path func(t float32) mgl32.Vec3, widthM float32) {
	color := g.CaneColor.Mix(g.BambooTipColor, g.between(0, 0.6)).Scale(g.between(0.88, 1.08))
	lengths := g.joints(3)
	for length := range lengths {
		for _, across := range []mgl32.Vec3{{1, 0, 0}, {0, 0, 1}} {
			g.Grid(model.Cane, 1, g.joints(2), func(u, v float32) model.Vertex {
				t := (float32(length) + v) / float32(lengths)
				at := path(t)
				return model.Vertex{
					At:     at.Add(across.Mul((u - 0.5) * widthM * (1 - 0.8*t*t))),
					Normal: up,
					Color:  g.RootColor.Mix(color, min(1, 0.3+6*t)),
					SwayM:  sway(at),
				}
			})
		}
	}
}
