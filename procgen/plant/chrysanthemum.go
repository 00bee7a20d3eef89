package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
	"nishiki/procgen/variety"
)

// Chrysanthemum is a cushion of flowers in autumn, and keeps a few into winter.
var Chrysanthemum = Register(Definition{
	Number:   27,
	Name:     "chrysanthemum",
	Build:    seasonal(season.Autumn, (*grower).chrysanthemum),
	Depths:   onLand,
	Rarity:   variety.Uncommon,
	Colors:   []string{"yellow", "white", "orange", "crimson", "pink"},
	Planting: Planting{RoomM: 0.34, Depths: Depths{LeastM: -20, MostM: -0.35}},
})

func (g *grower) chrysanthemum() {
	leaf := bySeason(g, g.greens.SummerColor.Mix(g.greens.SpringColor, 0.4), g.greens.GlossyColor, g.greens.GlossyColor,
		g.evergreen(g.greens.GlossyColor))
	grown := g.size * bySeason[float32](g, 0.8, 1, 1, 0.9)
	d := g.mound(up.Mul(0.08*grown), grown*g.between(0.33, 0.42), grown*g.between(0.28, 0.4), leaf, 0.75)
	// It has a few large flowers or many small ones.
	large := g.between(0, 1)
	g.clothe(d, model.MapleMass, 0.6, 14, 4, 1)
	flowers := int(scalar.Mix(29, 13, large) * bySeason[float32](g, 0, 0.45, 1, 0.4))
	g.aboveDome(d, g.byLevel(flowers, flowers/3, min(flowers, 2)), func(at, facing mgl32.Vec3) {
		radiusM := g.size * scalar.Mix(0.07, 0.115, large) * g.between(0.8, 1.15) * bySeason[float32](g, 0, 0.7, 1, 0.85)
		g.head(model.Pompon, at, facing, radiusM*(1+0.5*float32(g.Level())), d.swayM, g.petalColor())
	})
}
