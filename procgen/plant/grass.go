package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// Grass is a low tuft.
var Grass = Register(Definition{
	Number:      0,
	Name:        "grass",
	Build:       builder((*grower).grass),
	Depths:      onLand,
	Undergrowth: true,
	Planting:    Planting{RoomM: 0.17, Depths: Depths{LeastM: -20, MostM: -0.2}},
})

// grass is a soft fountain of blades, all combed a little toward +x.
func (g *grower) grass() {
	tip := g.GrassColor.Mix(g.DryGrassColor, g.between(0, 1)*g.between(0, 1))
	if g.coarse() {
		g.rosette(model.Needles, mgl32.Vec3{0.1, 0.18, 0}, 0.75, tip.Mix(g.RootColor, 0.3))
		return
	}
	// Short blades fill the heart, which the long ones leave open from above.
	along := outward(0).Mul(0.17 * g.size)
	g.Clump(model.Clump{
		Sprite: model.Needles, At: mgl32.Vec3{0.02, 0.13, 0}.Mul(g.size), Along: along, Across: along.Cross(up), DroopM: 0.06 * g.size,
		Paint: func(v *model.Vertex, rim float32) {
			v.Normal, v.Color, v.SwayM = up, tip.Mix(g.RootColor, 0.2+0.25*rim), sway(v.At)
		},
	})
	count, larger := g.thin(10, 6)
	for i := range count {
		way := outward(float32(i)*golden + g.between(0, 0.6)).Add(mgl32.Vec3{0.6, 0, 0})
		g.strap(strap{
			sprite: model.Tuft, root: outward(float32(i) * golden).Mul(0.02 * g.size), angle: scalar.Atan2(way[2], way[0]),
			lean: 0.1 + 0.4*float32(i)/float32(count), arch: g.between(1, 1.7) * (0.4 + 0.5*way.Len()), twist: g.between(-0.4, 0.4),
			lengthM: g.size * g.between(0.34, 0.54), widthM: 0.28 * g.size * larger,
			from: g.RootColor.Mix(tip, 0.45), to: tip.Scale(g.between(0.9, 1.1)), joints: 3,
		})
	}
}
