package plant

import (
	"github.com/go-gl/mathgl/mgl32"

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
	leaf := g.deciduous(g.greens.SummerColor.Mix(g.greens.BlueLeafColor, 0.3), g.greens.GinkgoColor)
	wands := fountain{
		sprite: model.Strands, spreadM: 0.1, lengthM: 1.15, widthM: 0.5, lean: 0.4, joints: 3, arch: 2.3, comb: 0.35,
		color: leaf, odd: g.deciduous(g.greens.SpringColor, g.greens.GoldColor),
	}
	if g.during(season.Winter) {
		wands.sprite, wands.color, wands.odd = model.Twigs, g.greens.TwigColor, g.greens.StrawColor
	}
	if !g.during(season.Winter) {
		g.clothe(g.mound(mgl32.Vec3{0.1, 0.15, 0}.Mul(g.size), 0.5*g.size, 0.3*g.size, leaf, 0.55), model.LeafMass, 0.7, 6, 2, 0)
	}
	g.fountain(wands, 25, 16, 6)
	flowers := bySeason(g, 0, 12, 25, 0)
	wands.sprite, wands.color, wands.odd = model.BlossomSpray, g.petalColor(), g.hues.PalePinkColor
	wands.at, wands.widthM = up.Mul(0.14), 0.5
	g.fountain(wands, flowers, flowers/2, flowers/7)
}
