package plant

import (
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// WaterLily floats on open water.
var WaterLily = Register(Definition{
	Number:      4,
	Name:        "water lily",
	Build:       builder((*grower).lily),
	Depths:      Depths{LeastM: 0.4, MostM: anyDepthM},
	Floats:      true,
	WaterOnCard: true,
	Planting:    Planting{RoomM: 0.5, Depths: Depths{LeastM: 0.6, MostM: 1.3}},
})

func (g *grower) lily() {
	flowers, pads := 1+g.rng.IntN(2), 6+g.rng.IntN(4)
	for i := range g.byLevel(pads, pads, 5) {
		at := outward(float32(i)*golden + g.between(0, 0.5)).Mul(0.19 * g.size * scalar.Sqrt(float32(i)+0.2))
		at[1] = 0.004 + 0.001*float32(i)
		color := g.LilyPadColor.Mix(g.OldLilyPadColor, g.between(0, 1)*g.between(0, 1)).Scale(g.between(0.9, 1.08))
		g.card(model.LilyPad, at, up, up, g.size*g.between(0.28, 0.48)*(1-0.03*float32(i)), 0.012, color)
	}
	for flower := range flowers {
		g.restart(1 + flower)
		at := outward(float32(flower)*3 + g.between(0, 1.5)).Mul(g.between(0.15, 0.35) * g.size).Add(up.Mul(0.03))
		tip := g.LilyColor.Mix(g.PaleFlowerColor, g.between(0, 0.8))
		g.bloom(bloom{at: at, outer: 1.35, inner: 0.7, lengthM: g.between(0.14, 0.18), tip: tip})
	}
}
