package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// Reed is a clump of cattails for the shallows.
var Reed = Register(Definition{
	Number:      2,
	Name:        "reeds",
	Build:       seasonal(season.Summer, (*grower).reeds),
	Depths:      Depths{LeastM: -anyDepthM, MostM: 0.4},
	WaterOnCard: true,
	Planting:    Planting{RoomM: 0.19, Depths: Depths{LeastM: -0.4, MostM: 0.15}},
})

func (g *grower) reeds() {
	heads, green := 2+g.rng.IntN(4), g.ReedColor.Mix(g.greens.SummerColor, g.between(0.4, 0.8))
	g.fountain(fountain{
		sprite: model.Blade, spreadM: 0.18, lengthM: bySeason[float32](g, 1, 1.25, 1.25, 1.1), widthM: 0.12, lean: 0.2,
		joints: 3, arch: 0.7, comb: 0.6,
		color: g.deciduous(green, green.Mix(g.greens.GoldColor, 0.55)), odd: g.deciduous(g.ReedColor, g.greens.StrawColor),
	}, 17, 9, 5)
	// The heads are green at first, and burst into down in winter.
	velvet := bySeason(g, g.ReedColor, g.CattailColor, g.CattailColor, g.CattailColor.Mix(g.greens.SilverColor, 0.4))
	for head := range g.byLevel(heads, heads, 0) {
		g.restart(1 + head)
		foot := g.scattered(head, heads, 0.14)
		top := foot.Mul(1.7).Add(mgl32.Vec3{0.08, g.between(0.8, 1.15), 0}.Mul(g.size))
		g.straightStem(foot, top, 0.028, g.deciduous(g.ReedColor, g.greens.StrawColor).Mix(g.DryGrassColor, 0.5))
		for side := range g.joints(2) {
			g.strap(strap{
				sprite: model.Cattail, root: top.Sub(up.Mul(0.03)), angle: scalar.Atan2(top[2], top[0]), lean: 0.15,
				twist:   float32(side) * scalar.Tau / 4,
				lengthM: 0.3, widthM: bySeason[float32](g, 0.05, 0.075, 0.08, 0.1), from: velvet.Scale(0.8), to: velvet, joints: 1,
			})
		}
	}
}
