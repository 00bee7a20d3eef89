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
	d := g.mound(up.Mul(0.25*g.size), g.size*g.between(0.42, 0.52), g.size*g.between(0.36, 0.48), leaf, 0.7)
	if g.during(season.Winter) {
		g.thicket(0.85, g.greens.TwigColor.Mix(g.greens.StrawColor, 0.4), 26, 12, 5)
		return
	}
	g.clothe(d, model.LeafMass, 0.65, 9, 3, 1)
	flowering := bySeason[float32](g, 0, 0.45, 0.85, 0)
	g.aboveDome(d, g.byLevel(49, 20, 7), func(at, _ mgl32.Vec3) {
		tone := g.tones(g.varied(leaf))
		sprite, top, end := model.Strands, tone.at(0.75), tone.at(0.45)
		if g.between(0, 1) < flowering {
			petal := g.tones(g.varied(g.petalColor())).at(0.72)
			sprite, top, end = model.BlossomMass, top.Mix(petal, 0.45), petal
		}
		t.hang(tress{
			sprite: sprite, from: mgl32.Vec3{0.6 * at[0], at[1], 0.6 * at[2]}, heading: scalar.Atan2(at[2], at[0]+0.2*g.size), joints: 3,
			outM: g.size * g.between(0.3, 0.62), downM: at[1] * g.between(0.45, 0.85), widthM: 0.3 * g.size, top: top, end: end,
		})
	})
}
