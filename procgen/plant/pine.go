package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// Pine is a pruned evergreen tree.
var Pine = Register(Definition{
	Number:   9,
	Name:     "pine",
	Build:    builder((*grower).pine),
	Depths:   onLand,
	Rarity:   variety.Rare,
	Planting: Planting{RoomM: 0.5, Depths: Depths{LeastM: -20, MostM: -0.5}, HeightM: 2.3, CrownM: 1.6},
})

// pine is pruned into clouds on a trunk that zigzags toward +x.
func (g *grower) pine() {
	const clouds = 7
	turn, from := g.between(0, scalar.Tau), mgl32.Vec3{}
	for cloud := range clouds {
		g.restart(1 + cloud)
		high := float32(cloud) / (clouds - 1)
		out := outward(turn + float32(cloud)*golden + g.between(-0.3, 0.3))
		knee := mgl32.Vec3{0.15 + 0.35*high, 0.6 + 1.35*high, 0}.Add(out.Mul(0.1)).Mul(g.size)
		d := dome{
			centre:  knee.Add(out.Mul(g.size * g.between(0.95, 1.15) * scalar.Sqrt(1-high))).Add(up.Mul(0.1)),
			radiusM: g.size * g.between(0.36, 0.46) * (1.1 - 0.25*high), heightM: 0.15 * g.size, swayM: 0.012, ragged: 0.2,
		}
		g.limb(from, knee, (0.24-0.15*high)*g.size, (0.21-0.15*high)*g.size)
		g.limb(knee, d.centre.Sub(up.Mul(0.06)), 0.1*g.size, 0.05)
		g.fill(d, 1, g.PineColor)
		g.cover(d, model.Needles, 22, 0.44*g.size, g.PineColor, g.PineColor.Mix(g.PineTipColor, 0.7+0.3*high), nil)
		from = knee
	}
}
