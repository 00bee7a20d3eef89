package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// Arrowhead stands in the shallows, with leaves like arrows and white flowers.
var Arrowhead = Register(Definition{
	Number:      23,
	Name:        "arrowhead",
	Build:       seasonal(season.Summer, (*grower).arrowhead),
	Depths:      Depths{LeastM: -anyDepthM, MostM: 0.6},
	WaterOnCard: true,
	Planting:    Planting{RoomM: 0.28, Depths: Depths{LeastM: -0.2, MostM: 0.35}},
})

func (g *grower) arrowhead() {
	color := g.deciduous(g.greens.FloatingColor.Mix(g.greens.GlossyColor, 0.4), g.greens.FloatingColor.Mix(g.greens.GoldColor, 0.55))
	leaves := bySeason(g, 9, 10, 10, 6) + g.rng.IntN(3)
	for i := range g.byLevel(leaves, leaves, 4) {
		g.restart(1 + i)
		young := 1 - float32(i)/float32(leaves)
		at := g.scattered(i, leaves, 0.3)
		at[1] = g.size * (0.2 + 0.32*young) * bySeason[float32](g, 0.85, 1, 1, 0.55)
		way := outward(scalar.Atan2(at[2], at[0]) + g.between(-0.9, 0.9)).Add(up.Mul(g.between(0.1, 0.6))).Normalize()
		across, lengthM := way.Cross(up).Normalize(), g.size*g.between(0.32, 0.44)
		t := g.tones(g.varied(color))
		g.straightStem(mgl32.Vec3{0.2 * at[0], 0, 0.2 * at[2]}, at.Sub(up.Mul(0.02)), 0.018, t.at(0.4))
		g.Grid(model.ArrowLeaf, 1, 1, func(u, v float32) model.Vertex {
			corner := at.Add(way.Mul((v - 0.5) * lengthM)).Add(across.Mul((u - 0.5) * 0.8 * lengthM))
			return model.Vertex{At: corner, Normal: up, Color: t.at(0.15 + 0.35*young + 0.4*v), SwayM: sway(at)}
		})
	}
	for i := range g.byLevel(bySeason(g, 1, 3, 2, 0), bySeason(g, 1, 3, 2, 0), 0) {
		g.restart(20 + i)
		top := g.scattered(i, 3, 0.24).Add(up.Mul(g.size * g.between(0.58, 0.72)))
		g.straightStem(mgl32.Vec3{}, top, 0.016, g.ReedColor)
		g.head(model.Truss, top, up, 0.1*g.size, sway(top), g.hues.WhiteColor)
	}
}
