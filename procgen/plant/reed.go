package plant

import (
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// Reed is a clump of cattails for the shallows.
var Reed = Register(Definition{
	Number:      2,
	Name:        "reeds",
	Build:       builder((*grower).reeds),
	Depths:      Depths{LeastM: -anyDepthM, MostM: 0.4},
	WaterOnCard: true,
	Planting:    Planting{RoomM: 0.19, Depths: Depths{LeastM: -0.4, MostM: 0.15}},
})

func (g *grower) reeds() {
	heads := 2 + g.rng.IntN(3)
	g.blades(16, 0.17, strap{lean: 0.22, arch: 0.9, lengthM: 1.25, widthM: 0.15, to: g.ReedColor})
	for head := range g.byLevel(heads, heads, 0) {
		g.restart(1 + head)
		top := g.stalk(1.1)
		for side := range g.joints(2) {
			g.strap(strap{
				sprite:  model.Cattail,
				root:    top.Sub(up.Mul(0.02)),
				angle:   scalar.Atan2(top[2], top[0]),
				lean:    0.2,
				twist:   float32(side) * scalar.Tau / 4,
				lengthM: 0.3,
				widthM:  0.075,
				from:    g.CattailColor.Scale(0.8),
				to:      g.CattailColor,
				joints:  1,
			})
		}
	}
}
