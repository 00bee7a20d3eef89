package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/procgen/model"
	"nishiki/procgen/season"
	"nishiki/procgen/variety"
)

// Peony is a low shrub with huge double flowers. It opens a few even in winter.
var Peony = Register(Definition{
	Number:   19,
	Name:     "peony",
	Build:    seasonal(season.Spring, (*grower).peony),
	Depths:   onLand,
	Rarity:   variety.Rare,
	Colors:   []string{"pink", "crimson", "white", "magenta", "yellow"},
	Planting: Planting{RoomM: 0.42, Depths: Depths{LeastM: -20, MostM: -0.5}},
})

func (g *grower) peony() {
	leaf := g.deciduous(g.greens.GlossyColor, g.greens.WineColor.Mix(g.greens.AmberColor, 0.3))
	d := g.mound(up.Mul(0.14*g.size), g.size*g.between(0.42, 0.52), g.size*g.between(0.34, 0.46), leaf, 0.7)
	d.ragged = 0.45
	flowers := bySeason(g, 7, 4, 0, 2) + g.rng.IntN(bySeason(g, 4, 3, 1, 2))
	if g.during(season.Winter) {
		g.thicket(0.55, g.greens.WineColor.Mix(g.greens.TwigColor, 0.6), 12, 6, 3)
	} else {
		g.clothe(d, model.Hands, 0.5, 30, 10, 3)
	}
	g.restart(1)
	g.aboveDome(d, g.byLevel(flowers, flowers, min(flowers, 3)), func(at, facing mgl32.Vec3) {
		radiusM, color := g.size*g.between(0.12, 0.17), g.petalColor()
		g.straightStem(mgl32.Vec3{0.3 * at[0], 0, 0.3 * at[2]}, at.Sub(up.Mul(0.03)), 0.02, g.greens.GlossyColor)
		g.head(model.Ruffle, at, facing, radiusM, sway(at), color)
		if g.fine() {
			g.head(model.Pompon, at.Add(facing.Mul(0.012)), facing, 0.2*radiusM, sway(at), g.hues.YellowColor)
		}
	})
}
