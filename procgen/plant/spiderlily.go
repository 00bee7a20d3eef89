package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
	"nishiki/procgen/variety"
)

// SpiderLily flowers on bare stalks in summer and autumn, and is in leaf for the rest of the year.
var SpiderLily = Register(Definition{
	Number:   26,
	Name:     "spider lily",
	Build:    seasonal(season.Autumn, (*grower).spiderLily),
	Depths:   onLand,
	Rarity:   variety.Uncommon,
	Colors:   []string{"red", "white", "yellow"},
	Planting: Planting{RoomM: 0.28, Depths: Depths{LeastM: -20, MostM: -0.25}},
})

func (g *grower) spiderLily() {
	if g.during(season.Winter, season.Spring) {
		g.heart(0.2, g.greens.GlossyColor)
		g.fountain(fountain{
			sprite: model.Blade, spreadM: 0.16, lengthM: 0.42, widthM: 0.12, lean: 0.7, joints: 3, arch: 1.3,
			color: g.evergreen(g.greens.GlossyColor), odd: g.greens.BlueLeafColor,
		}, 26, 14, 4)
		return
	}
	stalks := bySeason(g, 0, 8, 9, 0) + g.rng.IntN(3)
	g.heart(0.3, g.greens.GlossyColor)
	for i := range g.byLevel(stalks, stalks, 3) {
		g.restart(1 + i)
		top := g.scattered(i, stalks, 0.32).Add(up.Mul(g.size * g.between(0.3, 0.48)))
		radiusM := g.size * g.between(0.11, 0.145)
		g.straightStem(mgl32.Vec3{0.65 * top[0], 0, 0.65 * top[2]}, top, 0.018, g.greens.SummerColor)
		for ring := range g.byLevel(2, 1, 1) {
			// Its stamens curve up like a bowl.
			along, color := outward(g.between(0, scalar.Tau)).Mul(radiusM*(1-0.25*float32(ring))), g.tones(g.varied(g.petalColor()))
			g.Clump(model.Clump{
				Sprite: model.Spider, At: top.Add(up.Mul(0.01 * float32(ring))), Along: along, Across: along.Cross(up),
				DroopM: -radiusM * (0.3 + 0.5*float32(ring)),
				Paint: func(v *model.Vertex, rim float32) {
					v.Normal, v.Color, v.SwayM = up, color.at(0.25+0.12*float32(ring)+0.5*rim), sway(top)
				},
			})
		}
	}
}
