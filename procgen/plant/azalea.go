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

// azalea is a clipped mound.
func (g *grower) azalea() {
	top := g.AzaleaLeafColor.Mix(g.AzaleaTipColor, g.between(0.55, 1))
	d := dome{
		centre: up.Mul(0.08), radiusM: 0.66 * g.size, heightM: g.size * g.between(0.38, 0.48), swayM: 0.012, ragged: 0.08,
		deep: g.AzaleaLeafColor, light: top,
	}
	bloom := g.between(0.45, 0.85)
	flower := g.AzaleaColor.Mix(g.PaleFlowerColor, g.between(0.1, 1)*g.between(0.1, 1))
	g.core(d, model.LeafMass)
	g.cover(d, model.Rosette, [...]int{44, 11, 2}, [...]float32{0.32, 0.52, 0.7}, nil)
	if Flowering(g.seed) {
		d.centre[1] += 0.05
		d.deep, d.light = flower.Scale(0.8), flower
		g.cover(d, model.Truss, [...]int{44, 14, 0}, [...]float32{0.25, 0.4, 0}, func(at mgl32.Vec3) bool {
			return scalar.Noise(at[0]*3, at[2]*3, g.seed) < bloom
		})
	}
}
