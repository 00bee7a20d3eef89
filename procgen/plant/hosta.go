package plant

import (
	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// Hosta is a mound of broad, ribbed leaves, with lilac spikes in summer.
var Hosta = Register(Definition{
	Number:   18,
	Name:     "hosta",
	Build:    seasonal(season.Summer, (*grower).hosta),
	Depths:   onLand,
	Colors:   []string{"variegated", "blue green", "golden", "green"},
	Planting: Planting{RoomM: 0.36, Depths: Depths{LeastM: -20, MostM: -0.3}},
})

func (g *grower) hosta() {
	summer := map[string]assets.Color{
		"variegated": g.greens.SummerColor, "blue green": g.greens.BlueLeafColor, "golden": g.greens.GoldLeafColor, "green": g.greens.GinkgoColor,
	}[g.colorName()]
	color := bySeason(g, summer.Mix(g.greens.SpringColor, 0.25), summer, summer.Mix(g.greens.GoldColor, 0.22), g.greens.StrawColor.Scale(0.85))
	grown := g.size * g.between(0.9, 1.1) * bySeason[float32](g, 0.85, 1, 1, 0.75)
	turn := g.between(0, scalar.Tau)
	g.heart(0.36, color.Scale(0.6))
	leaves, wider := g.thin(29, 10, 4)
	for i := range leaves {
		young := float32(i) / float32(leaves)
		out := outward(turn + float32(i)*golden + g.between(-0.3, 0.3))
		way := out.Add(out.Cross(up).Mul(g.between(-0.7, 0.7))).Add(up.Mul(0.75*young - 0.55)).Normalize()
		root := out.Mul(grown * 0.27 * scalar.Sqrt(1-young) * g.between(0.8, 1.2))
		root[1] = grown * (0.14 + 0.18*young) * bySeason[float32](g, 1, 1, 0.85, 0.5)
		lengthM := grown * (0.2 - 0.05*young) * g.between(0.8, 1.2) * scalar.Sqrt(wider)
		tones := g.tones(g.varied(color))
		lit := 0.3 + 0.45*young + g.between(-0.12, 0.12)
		heart, tip := tones.at(lit-0.35), tones.at(lit+0.1)
		if g.colorName() == "variegated" && !g.during(season.Winter) {
			tip = tip.Mix(g.greens.CreamColor, 0.6+0.3*young)
		}
		across := way.Cross(up).Normalize()
		g.Grid(model.BroadLeaf, 1, g.joints(2), func(u, v float32) model.Vertex {
			at := root.Add(way.Mul(v * lengthM)).Add(across.Mul((u - 0.5) * 1.05 * lengthM)).Add(up.Mul(lengthM * 0.7 * v * (1 - v)))
			return model.Vertex{At: at, Normal: up.Add(way.Mul(v)).Normalize(), Color: heart.Mix(tip, v), SwayM: 0.5 * sway(at)}
		})
	}
	for range g.byLevel(bySeason(g, 0, 3, 1, 0), 0, 0) {
		top := outward(g.between(0, scalar.Tau)).Mul(g.between(0.08, 0.22)).Add(up.Mul(g.between(0.48, 0.6))).Mul(g.size)
		g.straightStem(up.Mul(0.2*g.size), top, 0.014, g.ReedColor)
		g.head(model.Truss, top, up, 0.07*g.size, sway(top), g.hues.LilacColor)
	}
}
