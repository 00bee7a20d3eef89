package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
	"nishiki/procgen/variety"
)

// Hydrangea is a shrub with great round heads, which open green, fade in autumn and dry on the stem.
var Hydrangea = Register(Definition{
	Number:   16,
	Name:     "hydrangea",
	Build:    seasonal(season.Summer, (*grower).hydrangea),
	Depths:   onLand,
	Rarity:   variety.Uncommon,
	Colors:   []string{"blue", "pink", "violet", "white"},
	Planting: Planting{RoomM: 0.55, Depths: Depths{LeastM: -20, MostM: -0.5}},
})

func (g *grower) hydrangea() {
	d := g.mound(up.Mul(0.16*g.size), g.size*g.between(0.55, 0.68), g.size*g.between(0.46, 0.6),
		g.deciduous(g.greens.SummerColor, g.greens.SummerColor.Mix(g.greens.GoldColor, 0.3)), 0.75)
	heads := 11 + g.rng.IntN(6)
	petal := g.petalColor()
	petal = bySeason(g, g.hues.BudColor.Mix(petal, 0.3), petal,
		petal.Mix(g.hues.CrimsonColor, 0.25).Mix(g.hues.BudColor, 0.2), g.greens.StrawColor)
	if g.during(season.Winter) {
		heads /= 2
		g.thicket(0.8, g.greens.TwigColor, 16, 8, 4)
	} else {
		g.clothe(d, model.BroadLeaves, 0.44, 34, 10, 3)
	}
	g.restart(1)
	g.aboveDome(d, g.byLevel(heads, heads/2, 3), func(at, facing mgl32.Vec3) {
		color := petal.Mix(g.hues.LilacColor, bySeason[float32](g, 0, 0.6, 0.3, 0)*g.between(0, 1)*g.between(0, 1))
		if g.during(season.Winter) {
			g.straightStem(mgl32.Vec3{0.2 * at[0], 0, 0.2 * at[2]}, at, 0.018, g.greens.TwigColor)
		}
		ripe := g.between(0, 1) // a young head is small and pale
		color = color.Mix(g.hues.WhiteColor.Mix(g.hues.BudColor, 0.4), 0.5*scalar.Smoothstep(0.4, 0, ripe))
		radiusM := g.size * scalar.Mix(0.11, 0.24, ripe) * bySeason[float32](g, 0.7, 1, 1, 0.85)
		g.head(model.Mophead, at, facing, radiusM, d.swayM, color.Mix(d.middle, 0.12).Scale(0.75+0.25*at[1]/(d.centre[1]+d.heightM)))
	})
}
