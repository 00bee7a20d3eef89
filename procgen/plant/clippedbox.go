package plant

import (
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// ClippedBox is an evergreen that is shorn into one, two or three mounds.
var ClippedBox = Register(Definition{
	Number:   29,
	Name:     "clipped box",
	Build:    seasonal(season.Summer, (*grower).clippedBox),
	Depths:   onLand,
	Colors:   []string{"green", "golden"},
	Planting: Planting{RoomM: 0.45, Depths: Depths{LeastM: -20, MostM: -0.4}},
})

func (g *grower) clippedBox() {
	color := g.greens.GlossyColor.Mix(g.greens.SummerColor, g.between(0, 1))
	if g.colorName() == "golden" {
		color = color.Mix(g.greens.GoldLeafColor, 0.75)
	}
	balls, heading, round := 1+g.rng.IntN(3), g.between(0, scalar.Tau), g.between(0.7, 1.2)
	for i := range balls {
		g.restart(1 + i)
		radiusM := g.size * [...]float32{0.44, 0.3, 0.22}[i] * g.between(0.9, 1.1)
		at := outward(heading + 1.25*float32(i)).Mul(g.size * [...]float32{-0.05 * float32(balls-1), 0.5, 0.52}[i])
		d := g.mound(at.Add(up.Mul(0.25*radiusM)), radiusM, round*radiusM, g.evergreen(color), 0.95)
		d.ragged, d.swayM = 0.06, 0.004
		d.stretch = outward(heading + g.between(0, 2)).Mul(g.between(0.3, 0.75))
		g.clothe(d, model.FineMass, 0.46+0.07*float32(i), 40-13*i, 10-3*i, 2-i)
	}
}
