package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// MossPhlox is a low mat that vanishes under its flowers in spring.
var MossPhlox = Register(Definition{
	Number:      34,
	Name:        "moss phlox",
	Build:       seasonal(season.Spring, (*grower).mossPhlox),
	Depths:      onLand,
	Colors:      []string{"pink", "magenta", "lilac", "white"},
	Undergrowth: true,
	Planting:    Planting{RoomM: 0.4, Depths: Depths{LeastM: -20, MostM: -0.3}},
})

func (g *grower) mossPhlox() {
	const cushions = 6
	leaf := g.evergreen(g.greens.SummerColor)
	for i := range g.byLevel(cushions, cushions, 4) {
		g.restart(1 + i)
		at := g.scattered(i, cushions, 0.36)
		d := g.mound(mgl32.Vec3{1.2 * at[0], 0.03, 0.85 * at[2]}, g.size*g.between(0.2, 0.3), g.size*g.between(0.09, 0.2), leaf, 0.9)
		d.swayM = 0.003
		g.clothe(d, model.NeedleMass, 0.8, 3, 0, 0)
		flowers := bySeason(g, 3, 1-i%2, (i+1)%3/2, 0)
		g.aboveDome(d, g.byLevel(flowers, min(flowers, 1), 0), func(at, _ mgl32.Vec3) {
			color := g.petalColor().Mix(g.hues.WhiteColor, 0.45*g.between(0, 1)*g.between(0, 1))
			color = color.Mix(d.middle, 0.1).Scale(g.between(0.8, 1))
			at = at.Add(d.centre.Sub(at).Mul(0.3)).Add(up.Mul(0.3 * d.heightM))
			g.head(model.BlossomMass, at, up, g.between(0.5, 0.8)*d.radiusM, d.swayM, color)
		})
	}
}
