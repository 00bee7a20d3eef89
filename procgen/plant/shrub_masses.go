package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// sprig is a clump that lies on a dome. It has no sprite and no paint yet.
func (c *cultivar) sprig(at, facing mgl32.Vec3, radiusM float32) model.Clump {
	across := facing.Cross(outward(c.between(0, scalar.Tau))).Normalize().Mul(radiusM * c.between(0.8, 1.15))
	return model.Clump{At: at, Across: across, Along: facing.Cross(across), DroopM: 0.28 * radiusM}
}

// leafyMass covers a dome with leaves: cool and dark in its depths, warm on top, and no two sprigs of one green.
func (c *cultivar) leafyMass(d dome, sprite model.Sprite, count int, radiusM float32) {
	depths := d
	depths.deep = c.lit(d.deep, 0.25)
	depths.radiusM *= 0.85
	c.core(depths, model.LeafMass)
	c.overDome(d, count, func(at, facing mgl32.Vec3, _ float32) {
		sprig := c.sprig(at, facing, radiusM)
		warmth, tone := c.between(0, 1), c.between(0.7, 1.15)
		pale := c.looks.Shows(Variegation) && c.between(0, 1) < 0.55
		sprig.Sprite = sprite
		sprig.Paint = func(v *model.Vertex, rim float32) {
			d.paint(v, tone*(1.1-0.35*rim))
			v.Color = c.leafHue(v.Color, warmth*(1-0.3*rim))
			if pale {
				v.Color = v.Color.Mix(c.paints.Cream, 0.2+0.65*tone*rim)
			}
		}
		c.Clump(sprig)
	})
}
