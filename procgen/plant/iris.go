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
	flowers := 2 + g.rng.IntN(3)
	g.blades(21, 0.15, strap{lean: 0.36, arch: 0.6, lengthM: 0.8, widthM: 0.068, to: g.IrisLeafColor})
	for flower := range flowers {
		g.restart(1 + flower)
		top, turn := g.stalk(0.8), g.between(0, scalar.Tau)
		if !g.fine() {
			g.card(model.Blossom, top, up, up, 0.19, sway(top), petal)
			continue
		}
		// Three petals fall, each with a streak of gold, and three stand.
		for i := range 3 {
			angle := turn + float32(i)*scalar.Tau/3
			g.strap(
				strap{
					sprite:  model.Fall,
					root:    top,
					angle:   angle,
					lean:    1,
					arch:    1.9,
					lengthM: 0.125,
					widthM:  0.115,
					from:    petal.Scale(0.7),
					to:      petal,
					joints:  2,
				},
			)
			g.strap(
				strap{
					sprite:  model.Petal,
					root:    top.Add(up.Mul(0.012)),
					angle:   angle,
					lean:    1.42,
					lengthM: 0.07,
					widthM:  0.022,
					from:    g.PaleFlowerColor,
					to:      g.IrisEyeColor,
					joints:  1,
				},
			)
			g.strap(
				strap{
					sprite:  model.Petal,
					root:    top,
					angle:   angle + scalar.Tau/6,
					lean:    0.5,
					lengthM: 0.085,
					widthM:  0.045,
					from:    petal,
					to:      petal.Mix(g.PaleFlowerColor, 0.35),
					joints:  1,
				},
			)
		}
	}
}
