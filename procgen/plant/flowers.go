package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// bloom is a flower of several rings of petals, with a golden heart.
type bloom struct {
	at           mgl32.Vec3
	outer, inner float32 // radians from upright
	lengthM      float32
	tip          assets.Color
}

func (g *grower) bloom(b bloom) {
	rings := g.byLevel(3, 1, 0)
	for ring := range rings {
		inner := float32(ring) / 2
		out, high := scalar.Sincos(scalar.Mix(b.outer, b.inner, inner))
		lengthM := b.lengthM * (1 - 0.2*inner)
		g.corolla(b.at.Add(up.Mul(0.01*inner)), out*lengthM, high*lengthM, g.PaleFlowerColor, b.tip.Mix(g.PaleFlowerColor, 0.2*inner))
	}
	if g.fine() && b.inner > 0.3 { // else it is a bud
		heart := b.at.Add(up.Mul(0.5 * b.lengthM))
		g.card(model.Corolla, heart, up, up, 0.4*b.lengthM, sway(b.at), g.IrisEyeColor)
	}
}

// corolla adds a ring of petals as a cone that opens upward.
func (g *grower) corolla(at mgl32.Vec3, radiusM, heightM float32, heart, tip assets.Color) {
	along := outward(g.between(0, scalar.Tau)).Mul(radiusM)
	g.Clump(model.Clump{
		Sprite: model.Corolla, At: at, Along: along, Across: along.Cross(up), DroopM: -heightM,
		Paint: func(v *model.Vertex, rim float32) { v.Normal, v.Color, v.SwayM = up, heart.Mix(tip, rim), sway(at) },
	})
}

// stalk adds a thin stem and returns its top.
func (g *grower) stalk(lengthM float32) mgl32.Vec3 {
	angle := g.between(0, scalar.Tau)
	return g.strap(strap{
		sprite: model.Bark, root: outward(angle).Mul(g.between(0.03, 0.15)), angle: angle, lean: g.between(0.05, 0.3), arch: 0.1,
		lengthM: lengthM * g.size * g.between(0.85, 1.1), widthM: 0.016, twist: 0.8, from: g.RootColor, to: g.ReedColor, joints: 2,
	})
}
