package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// Azalea is a shrub. Half of them are in flower.
var Azalea = Register(Definition{
	Number:   5,
	Name:     "azalea",
	Build:    builder((*grower).azalea),
	Depths:   onLand,
	Rarity:   variety.Uncommon,
	Variant:  azaleaVariant,
	Planting: Planting{RoomM: 0.5, Depths: Depths{LeastM: -20, MostM: -0.5}},
})

// Flowering reports whether an azalea with this seed is in flower.
func Flowering(seed uint32) bool { return seed%2 == 0 }

func azaleaVariant(seed uint32) string {
	if Flowering(seed) {
		return "flowering azalea"
	}
	return ""
}

// azalea is a low, clipped mound with a smaller one grown into its side.
func (g *grower) azalea() {
	top := g.AzaleaLeafColor.Mix(g.AzaleaTipColor, g.between(0.55, 1))
	bloom := g.between(0.45, 0.85)
	flower := g.AzaleaColor.Mix(g.PaleFlowerColor, g.between(0.1, 1)*g.between(0.1, 1))
	way := outward(g.between(0, scalar.Tau)).Mul(g.size)
	mounds := [...]dome{
		{centre: way.Mul(-0.16), radiusM: 0.56 * g.size, heightM: g.size * g.between(0.34, 0.44)},
		{centre: way.Mul(0.38), radiusM: g.between(0.34, 0.42) * g.size, heightM: g.size * g.between(0.2, 0.27)},
	}
	clumps := [...][model.Levels]int{{30, 8, 2}, {14, 4, 1}}
	for i, d := range mounds {
		d.centre[1], d.swayM, d.ragged = 0.08, 0.012, 0.1
		d.deep, d.light = g.AzaleaLeafColor, top
		larger := 1 + 0.3*float32(i)
		g.core(d, model.LeafMass)
		g.cover(d, model.Rosette, clumps[i], [...]float32{0.36 * larger, 0.56 * larger, 0.7}, nil)
		if Flowering(g.seed) && !g.coarse() {
			d.centre[1] += 0.05
			d.deep, d.light = flower.Scale(0.8), flower
			g.cover(d, model.Truss, clumps[i], [...]float32{0.29 * larger, 0.48 * larger, 0}, func(at mgl32.Vec3) bool {
				return scalar.Noise(at[0]*3, at[2]*3, g.seed) < bloom
			})
		}
	}
}
