package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// bloom is a many-petalled flower with a golden heart.
type bloom struct {
	at           mgl32.Vec3
	petals       float32
	outer, inner float32 // radians from upright
	lengthM      float32
	plump        float32 // a petal's width over its length
	tip          assets.Color
}

func (g *grower) bloom(b bloom) {
	count, larger := g.thin(b.petals)
	for i := range count {
		inner := float32(i) / float32(count)
		length := b.lengthM * (1 - 0.25*inner)
		g.strap(strap{
			sprite: model.Petal, root: b.at, angle: float32(i) * golden, lean: scalar.Mix(b.outer, b.inner, inner) + 0.25, arch: -0.5,
			lengthM: length, widthM: length * b.plump * larger, from: g.PaleFlowerColor, to: b.tip, joints: 2,
		})
	}
	if b.inner > 0.3 { // else it is a bud
		heart := b.at.Add(up.Mul(0.45 * b.lengthM))
		g.card(model.Needles, heart, up, up, 0.5*b.lengthM, sway(heart), g.IrisEyeColor)
	}
}

func (g *grower) lily() {
	flowers, pads := 1+g.rng.IntN(2), 6+g.rng.IntN(4)
	for i := range pads {
		at := outward(float32(i)*golden + g.between(0, 0.5)).Mul(0.19 * g.size * scalar.Sqrt(float32(i)+0.2))
		at[1] = 0.004 + 0.001*float32(i)
		color := g.LilyPadColor.Mix(g.OldLilyPadColor, g.between(0, 1)*g.between(0, 1)).Scale(g.between(0.9, 1.08))
		g.card(model.LilyPad, at, up, up, g.size*g.between(0.28, 0.48)*(1-0.03*float32(i)), 0.012, color)
	}
	for flower := range flowers {
		g.restart(1 + flower)
		at := outward(float32(flower)*3 + g.between(0, 1.5)).Mul(g.between(0.15, 0.35) * g.size).Add(up.Mul(0.03))
		g.bloom(bloom{at: at, petals: 22, outer: 1.4, inner: 0.65, lengthM: g.between(0.12, 0.16), plump: 0.42, tip: g.LilyColor.Mix(g.PaleFlowerColor, g.between(0, 0.9))})
	}
}

// lotus holds its leaves above the water like shallow bowls, with its flowers above them.
func (g *grower) lotus() {
	leaves, flowers := 5+g.rng.IntN(3), 2+g.rng.IntN(2)
	for i := range leaves {
		g.restart(1 + i)
		out := outward(float32(i)*golden + g.between(0, 0.6))
		at := out.Mul(0.2 * scalar.Sqrt(float32(i)+0.3)).Add(up.Mul(0.6 - 0.075*float32(i))).Mul(g.size)
		facing := up.Add(out.Mul(g.between(0.05, 0.3))).Normalize()
		side := facing.Cross(out).Normalize()
		other, widthM, color := facing.Cross(side), g.size*g.between(0.42, 0.6), g.LotusLeafColor.Mix(g.OldLilyPadColor, g.between(0, 0.4)).Scale(1.1-0.05*float32(i))
		g.stem(at.Sub(up.Mul(0.02)))
		g.Grid(model.LotusLeaf, g.joints(2), g.joints(2), func(u, v float32) model.Vertex {
			off := side.Mul(u - 0.5).Add(other.Mul(v - 0.5))
			corner := at.Add(off.Add(facing.Mul(0.2 * off.Len())).Mul(widthM))
			return model.Vertex{At: corner, Normal: facing.Sub(off.Mul(0.9)).Normalize(), Color: color, SwayM: sway(at)}
		})
	}
	for i := range flowers {
		g.restart(20 + i)
		at := outward(float32(i)*golden + g.between(0, 1)).Mul(g.between(0.18, 0.34)).Add(up.Mul(g.between(0.7, 0.9))).Mul(g.size)
		b := bloom{at: at, petals: 15, outer: 1.25, inner: 0.5, lengthM: 0.19, plump: 0.68, tip: g.LotusColor.Mix(g.PaleFlowerColor, g.between(0, 0.35))}
		if i == 1 {
			b.petals, b.outer, b.inner, b.lengthM = 5, 0.15, 0.1, 0.15
		}
		g.stem(at)
		g.bloom(b)
	}
}

// stem rises from the water to a leaf or a flower.
func (g *grower) stem(to mgl32.Vec3) {
	from := mgl32.Vec3{to[0] * 0.6, 0, to[2] * 0.6}
	for side := range g.joints(2) {
		across := outward(float32(side) * scalar.Tau / 4).Mul(0.02)
		g.Grid(model.Bark, 1, g.joints(2), func(u, v float32) model.Vertex {
			at := from.Add(to.Sub(from).Mul(v))
			return model.Vertex{At: at.Add(across.Mul(u - 0.5)), Normal: up, Color: g.RootColor.Mix(g.ReedColor, 0.3+0.5*v), SwayM: sway(at)}
		})
	}
}
