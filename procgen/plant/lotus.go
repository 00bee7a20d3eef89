package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
	"nishiki/procgen/variety"
)

// Lotus stands in the water and flowers above it.
var Lotus = Register(Definition{
	Number:      7,
	Name:        "lotus",
	Build:       builder((*grower).lotus),
	Depths:      Depths{LeastM: 0.2, MostM: anyDepthM},
	Rarity:      variety.Rare,
	WaterOnCard: true,
	Planting:    Planting{RoomM: 0.42, Depths: Depths{LeastM: 0.35, MostM: 0.9}},
})

// lotus holds its leaves above the water like shallow bowls, with its flowers above them.
func (g *grower) lotus() {
	leaves, flowers := 5+g.rng.IntN(3), 2+g.rng.IntN(2)
	for i := range g.byLevel(leaves, leaves, 5) {
		g.restart(1 + i)
		out := outward(float32(i)*golden + g.between(0, 0.6))
		at := out.Mul(0.2 * scalar.Sqrt(float32(i)+0.3)).Add(up.Mul(0.6 - 0.075*float32(i))).Mul(g.size)
		facing := up.Add(out.Mul(g.between(0.05, 0.3))).Normalize()
		side := facing.Cross(out).Normalize()
		other := facing.Cross(side)
		widthM := g.size * g.between(0.42, 0.6)
		color := g.LotusLeafColor.Mix(g.OldLilyPadColor, g.between(0, 0.4)).Scale(1.1 - 0.05*float32(i))
		g.stem(at.Sub(up.Mul(0.02)))
		g.Grid(model.LotusLeaf, g.joints(2), g.joints(2), func(u, v float32) model.Vertex {
			off := side.Mul(u - 0.5).Add(other.Mul(v - 0.5))
			corner := at.Add(off.Add(facing.Mul(0.2 * off.Len())).Mul(widthM))
			return model.Vertex{At: corner, Normal: facing.Sub(off.Mul(0.9)).Normalize(), Color: color, SwayM: sway(at)}
		})
	}
	for i := range g.byLevel(flowers, flowers, 0) {
		g.restart(20 + i)
		at := outward(float32(i)*golden + g.between(0, 1)).Mul(g.between(0.18, 0.34)).Add(up.Mul(g.between(0.7, 0.9))).Mul(g.size)
		b := bloom{at: at, outer: 1.2, inner: 0.55, lengthM: 0.22, tip: g.LotusColor.Mix(g.PaleFlowerColor, g.between(0, 0.25))}
		if i == 1 {
			b.outer, b.inner = 0.45, 0.2
			b.lengthM = 0.15
		}
		g.stem(at)
		g.bloom(b)
	}
}

// stem rises from the water to a leaf or a flower.
func (g *grower) stem(to mgl32.Vec3) {
	from := mgl32.Vec3{to[0] * 0.6, 0, to[2] * 0.6}
	for side := range g.byLevel(2, 0, 0) {
		across := outward(float32(side) * scalar.Tau / 4).Mul(0.02)
		g.Grid(model.Bark, 1, 1, func(u, v float32) model.Vertex {
			at := from.Add(to.Sub(from).Mul(v))
			return model.Vertex{At: at.Add(across.Mul(u - 0.5)), Normal: up, Color: g.RootColor.Mix(g.ReedColor, 0.3+0.5*v), SwayM: sway(at)}
		})
	}
}
