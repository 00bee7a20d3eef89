package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// stalk adds a thin stem and returns its top.
func (g *grower) stalk(lengthM float32) mgl32.Vec3 {
	angle := g.between(0, scalar.Tau)
	return g.strap(strap{
		sprite: model.Bark, root: outward(angle).Mul(g.between(0.03, 0.15)), angle: angle, lean: g.between(0.05, 0.3), arch: 0.1,
		lengthM: lengthM * g.size * g.between(0.85, 1.1), widthM: 0.016, twist: 0.8, from: g.RootColor, to: g.ReedColor, joints: 2,
	})
}
