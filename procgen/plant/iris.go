package plant

import (
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// Iris flowers on land and at the water's edge.
var Iris = Register(Definition{
	Number:   1,
	Name:     "iris",
	Build:    builder((*grower).iris),
	Depths:   Depths{LeastM: -anyDepthM, MostM: 0.4},
	Planting: Planting{RoomM: 0.19, Depths: Depths{LeastM: -0.6, MostM: 0.15}},
})

func (g *grower) iris() {
	petal := g.IrisColor.Mix(g.PaleFlowerColor, g.between(0, 0.55)*g.between(0, 1))
	flowers := 3 + g.rng.IntN(2)
	g.blades(10, 0.15, strap{lean: 0.36, arch: 0.6, lengthM: 0.8, widthM: 0.21, to: g.IrisLeafColor})
	for flower := range g.byLevel(flowers, flowers, 0) {
		g.restart(1 + flower)
		top, turn := g.stalk(0.8), g.between(0, scalar.Tau)
		if !g.fine() {
			g.card(model.Blossom, top, up, up, 0.19, sway(top), petal)
			continue
		}
		// Three petals fall, each with a streak of gold, and the rest stand.
		for i := range 3 {
			g.strap(strap{
				sprite: model.Fall, root: top, angle: turn + float32(i)*scalar.Tau/3, lean: 1.15, arch: 1.5,
				lengthM: 0.125, widthM: 0.115, from: petal.Scale(0.7), to: petal, joints: 2,
			})
		}
		g.Clump(model.Clump{
			Sprite: model.Signal, At: top.Add(up.Mul(0.012)), Along: outward(turn).Mul(0.08), Across: outward(turn).Cross(up).Mul(0.08),
			Paint: func(v *model.Vertex, _ float32) { v.Normal, v.Color, v.SwayM = up, g.IrisEyeColor, sway(top) },
		})
		g.corolla(top.Add(up.Mul(0.02)), 0.04, 0.075, petal, petal.Mix(g.PaleFlowerColor, 0.4))
	}
}
