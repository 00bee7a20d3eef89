package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// BushClover is a fountain of arching wands, which flower from summer into autumn.
var BushClover = Register(Definition{
	Number:   33,
	Name:     "bush clover",
	Build:    seasonal(season.Autumn, (*grower).bushClover),
	Depths:   onLand,
	Colors:   []string{"magenta", "pink", "white"},
	Planting: Planting{RoomM: 0.55, Depths: Depths{LeastM: -20, MostM: -0.4}},
})

func (g *grower) bushClover() {
	t := tree{grower: g, swayM: 0.05}
	leaf := g.deciduous(g.greens.SummerColor.Mix(g.greens.BlueLeafColor, 0.3), g.greens.SummerColor.Mix(g.greens.GoldColor, 0.2))
	d := g.mound(up.Mul(0.25*g.size), g.size*g.between(0.52, 0.62), g.size*g.between(0.36, 0.48), leaf, 0.7)
	if g.during(season.Winter) {
		g.thicket(0.85, g.greens.TwigColor.Mix(g.greens.StrawColor, 0.4), 26, 12, 5)
		return
	}
	d.ragged = 0.5
	g.clothe(d, model.FineMass, 0.55, 22, 7, 2)
	flowering := bySeason[float32](g, 0, 0.45, 0.85, 0)
	g.aboveDome(d, g.byLevel(38, 13, 4), func(at, _ mgl32.Vec3) {
		tone := g.tones(g.varied(leaf))
		sprite, top, end := model.LeafMass, tone.at(0.7), tone.at(0.55)
		if g.between(0, 1) < flowering {
			petal := g.tones(g.varied(g.petalColor())).at(0.6)
			sprite, top, end = model.BlossomMass, top.Mix(petal, 0.6), petal
		}
		t.hang(tress{
			sprite: sprite, from: mgl32.Vec3{0.85 * at[0], at[1], 0.85 * at[2]}, heading: scalar.Atan2(at[2], at[0]+0.2*g.size), joints: 3,
			outM: g.size * g.between(0.16, 0.36), downM: at[1] * g.between(0.25, 0.5), widthM: 0.24 * g.size, top: top, end: end,
		})
	})
}
