package plant

import (
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// DwarfBamboo is a knee-high carpet of broad leaves, whose edges bleach in the cold.
var DwarfBamboo = Register(Definition{
	Number:      30,
	Name:        "dwarf bamboo",
	Build:       seasonal(season.Summer, (*grower).dwarfBamboo),
	Depths:      onLand,
	Undergrowth: true,
	Planting:    Planting{RoomM: 0.4, Depths: Depths{LeastM: -20, MostM: -0.3}},
})

func (g *grower) dwarfBamboo() {
	color := g.evergreen(g.greens.GlossyColor)
	sprays, wider := g.thin(40, 14, 4)
	for i := range sprays {
		at := g.scattered(i, sprays, 0.46)
		lit := scalar.Noise(at[0]*3, at[2]*3, g.seed)*0.5 + g.between(0, 0.6)*(1-at.Len()/g.size)
		at[1] = g.size * (0.05 + 0.34*lit)
		t := g.tones(g.varied(color))
		edge := t.at(lit).Mix(g.greens.CreamColor, bySeason[float32](g, 0, 0.05, 0.25, 0.8)*lit)
		along := outward(g.between(0, scalar.Tau)).Add(up.Mul(g.between(-0.3, 0.3))).Mul(0.2 * g.size * wider)
		g.Clump(model.Clump{
			Sprite: model.Hands, At: at, Along: along, Across: along.Cross(up), DroopM: 0.05 * g.size,
			Paint: func(v *model.Vertex, rim float32) {
				v.Normal, v.Color, v.SwayM = up, t.at(lit).Mix(edge, rim), sway(at)
			},
		})
	}
}
