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

// stalk adds a thin stem and returns its top.
func (g *grower) stalk(lengthM float32) mgl32.Vec3 {
	angle := g.between(0, scalar.Tau)
	return g.strap(strap{
		sprite: model.Bark, root: outward(angle).Mul(g.between(0.03, 0.15)), angle: angle, lean: g.between(0.05, 0.3), arch: 0.1,
		lengthM: lengthM * g.size * g.between(0.85, 1.1), widthM: 0.016, twist: 0.8, from: g.RootColor, to: g.ReedColor, joints: 2,
	})
}
