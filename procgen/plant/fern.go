package plant

import (
	"nishiki/procgen/model"
)

// Fern is a low ring of fronds.
var Fern = Register(Definition{
	Number:      3,
	Name:        "fern",
	Build:       builder((*grower).fern),
	Depths:      onLand,
	Undergrowth: true,
	Planting:    Planting{RoomM: 0.32, Depths: Depths{LeastM: -20, MostM: -0.35}},
})

func (g *grower) fern() {
	if g.coarse() {
		g.rosette(model.Needles, up.Mul(0.2), 1.2, g.FernColor.Mix(g.RootColor, 0.3))
		return
	}
	count, larger := g.thin(11, 7)
	for i := range count {
		young := float32(i) / float32(count)
		g.strap(strap{
			sprite: model.Frond, angle: float32(i) * golden, lean: 0.75 - 0.6*young, arch: g.between(1.3, 1.8), twist: g.between(-0.2, 0.2),
			lengthM: g.size * g.between(0.5, 0.75), widthM: 0.26 * g.size * larger,
			from: g.RootColor, to: g.FernColor.Mix(g.DryGrassColor, young*0.45), joints: 3,
		})
	}
}
