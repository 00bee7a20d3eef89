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

// bamboo is a clump of canes, bare below so that their joints show, which bow outward under their leaves.
func (g *grower) bamboo() {
	canes := 4 + g.rng.IntN(2)
	for i := range canes {
		g.restart(1 + i)
		out := outward(float32(i)*golden + g.between(0, 0.8))
		root := out.Mul(0.24 * g.size * scalar.Sqrt(float32(i)+0.3))
		heightM := g.size * g.between(2.5, 3.4)
		bow := g.between(0.12, 0.26)
		top := root.Add(up.Mul(heightM)).Add(out.Mul(bow * heightM))
		path := model.Curve{root, root.Add(up.Mul(heightM / 3)), root.Add(up.Mul(0.7 * heightM)).Add(out.Mul(0.25 * bow * heightM)), top}
		g.cane(path, g.size*g.between(0.034, 0.046))

		count, wider := g.thin(16, 5, 2)
		wider = scalar.Sqrt(wider)
		for spray := range count {
			high := (float32(spray) + 0.5) / float32(count)
			color := g.BambooColor.Mix(g.BambooTipColor, high*high*g.between(0.6, 1.1))
			way := outward(float32(spray+2*i)*golden + g.between(0, 1))
			along := way.Add(up.Mul(g.between(-0.2, 0.25))).Mul(g.size * (0.42 - 0.12*high))
			at := path.At(0.54 + 0.46*high).Add(along.Mul(0.9 - 0.4*high))
			g.Clump(model.Clump{
				Sprite: model.BambooSpray, At: at.Add(up.Mul(0.1)), Along: along.Mul(wider), Across: along.Cross(up).Mul(wider), DroopM: 0.2,
				Paint: func(v *model.Vertex, rim float32) {
					v.Normal = up.Add(way.Mul(0.5)).Normalize()
					v.Color, v.SwayM = color.Scale(1.08-0.3*rim), sway(v.At)
				},
			})
		}
	}
}

func (g *grower) cane(path model.Curve, radiusM float32) {
	color := g.CaneColor.Mix(g.BambooTipColor, g.between(0, 0.6)).Scale(g.between(0.88, 1.08))
	if g.coarse() {
		return
	}
	g.Limb(model.Limb{
		Path: path, FromM: radiusM, ToM: 0.3 * radiusM, Sides: g.byLevel(6, 3), Rings: g.byLevel(7, 4), Cane: true,
		Paint: func(v *model.Vertex) { v.Color, v.SwayM = g.RootColor.Mix(color, min(1, 0.35+2*v.At[1])), sway(v.At) },
	})
}
