package plant

import (
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// Bamboo is a clump of tall canes.
var Bamboo = Register(Definition{
	Number:   8,
	Name:     "bamboo",
	Build:    builder((*grower).bamboo),
	Depths:   onLand,
	Rarity:   variety.Uncommon,
	Planting: Planting{RoomM: 0.5, Depths: Depths{LeastM: -20, MostM: -0.9}, HeightM: 3.6, CrownM: 1.2},
})

// bamboo is a clump of canes, bare below so that their joints show, which arch over like plumes.
func (g *grower) bamboo() {
	canes := 4 + g.rng.IntN(2)
	for i := range canes {
		g.restart(1 + i)
		heading := float32(i)*golden + g.between(0, 0.8)
		out := outward(heading)
		root := out.Mul(0.2 * g.size * scalar.Sqrt(float32(i)+0.3))
		heightM := g.size * g.between(2.5, 3.4)
		bowM := g.between(0.28, 0.42) * heightM * bySeason[float32](g, 1, 1, 1, 1.25) // snow bows it
		top := root.Add(up.Mul(0.92 * heightM)).Add(out.Mul(bowM))
		path := model.Curve{root, root.Add(up.Mul(0.5 * heightM)), root.Add(up.Mul(1.02 * heightM)).Add(out.Mul(0.15 * bowM)), top}
		g.cane(path, g.size*g.between(0.034, 0.046))

		count, wider := g.thin(16, 5, 2)
		wider = scalar.Sqrt(wider)
		for spray := range count {
			high := (float32(spray) + 0.5) / float32(count)
			color := g.varied(g.evergreen(g.BambooColor.Mix(g.BambooTipColor, high*high*g.between(0.6, 1.1))))
			// Its old leaves yellow in spring, as the new ones come.
			color = color.Mix(g.greens.GoldColor, bySeason[float32](g, 0.6, 0, 0.15, 0)*scalar.Smoothstep(0.6, 1, g.between(0, 1)))
			// The sprays hang to either side, like the barbs of a feather.
			way := outward(heading + float32(spray%2*2-1)*(2-1.8*high)*g.between(0.6, 1.1))
			along := way.Sub(up.Mul(g.between(0.2, 0.6))).Mul(g.size * (0.34 - 0.06*high))
			at := path.At(0.42 + 0.58*high).Add(along.Mul(0.7))
			g.Clump(model.Clump{
				Sprite: model.BambooSpray, At: at, Along: along.Mul(wider), Across: along.Cross(up).Mul(0.85 * wider), DroopM: 0.08,
				SinkM: -0.45 * g.size, // over the cane
				Paint: func(v *model.Vertex, rim float32) {
					v.Normal = up.Add(way.Mul(0.5)).Normalize()
					v.Color, v.SwayM = color.Scale(1.08-0.3*rim), sway(v.At)
				},
			})
		}
	}
}

func (g *grower) cane(path model.Curve, radiusM float32) {
	color := g.CaneColor.Mix(g.BambooColor, g.between(0.2, 0.7)).Scale(g.between(0.8, 1))
	if g.coarse() {
		return
	}
	g.Limb(model.Limb{
		Path: path, FromM: radiusM, ToM: 0.15 * radiusM, Sides: g.byLevel(6, 3), Rings: g.byLevel(7, 4), Cane: true,
		Paint: func(v *model.Vertex) { v.Color, v.SwayM = g.RootColor.Mix(color, min(1, 0.35+2*v.At[1])), sway(v.At) },
	})
}
