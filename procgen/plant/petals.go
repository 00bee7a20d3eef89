package plant

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/model"
)

// flowerHead is a flower of a plant that has genes. Each petal is built by itself, so that no two lie alike.
type flowerHead struct {
	at, axis     mgl32.Vec3
	lengthM      float32
	sprite       model.Sprite
	width        float32 // of a petal, over its length
	joints       int
	ground, mark assets.Color
	heart        assets.Color // at the foot of each petal
}

// whorl is one ring of petals.
type whorl struct {
	petals     int
	lean, arch float32 // radians from the axis at the foot, and gained by the tip
	length     float32 // over the flower's
	light      float32 // as cultivar.lit takes it
}

// whorl adds a ring of petals, and returns the angle of the first.
func (c *cultivar) whorl(f flowerHead, w whorl) (turn float32) {
	turn = c.between(0, scalar.Tau)
	side := f.axis.Cross(mgl32.Vec3{0.02, 0.01, 1}).Normalize()
	other := side.Cross(f.axis)
	for i := range w.petals {
		sin, cos := scalar.Sincos(turn + (float32(i)+c.between(-0.16, 0.16))*scalar.Tau/float32(w.petals))
		own := w
		own.lean += c.between(-0.13, 0.13)
		own.length *= c.between(0.88, 1.08)
		own.light += c.between(-0.14, 0.14)
		c.markedPetal(f, own, side.Mul(cos).Add(other.Mul(sin)))
	}
	return turn
}

// markedPetal adds a petal in layers: its ground, the heart that leaves it a rim, and its stripes.
func (c *cultivar) markedPetal(f flowerHead, w whorl, out mgl32.Vec3) {
	across := out.Cross(f.axis).Add(f.axis.Mul(c.between(-0.25, 0.25))).Mul(f.lengthM * w.length * f.width)
	spine := func(v float32) mgl32.Vec3 {
		sin, cos := scalar.Sincos(w.lean + w.arch*v/2)
		return f.at.Add(out.Mul(sin).Add(f.axis.Mul(cos)).Mul(v * f.lengthM * w.length))
	}
	normal := up.Add(out.Mul(0.35)).Normalize()
	layer := func(sprite model.Sprite, long, wide float32, foot, color assets.Color) {
		c.Grid(sprite, 1, f.joints, func(u, v float32) model.Vertex {
			tone := c.lit(foot.Mix(color, min(1, 0.15+1.5*v)), w.light+0.45*(v-0.55))
			return model.Vertex{At: spine(v * long).Add(across.Mul((u - 0.5) * wide)), Normal: normal, Color: tone, SwayM: sway(f.at)}
		})
	}
	rim, field := f.ground, f.mark
	if c.looks.Color() == "white" {
		rim, field = f.mark, f.ground
	}
	c.AsOne(spine(0.6)[1], func() {
		stripes := f.mark
		if c.looks.Shows(Picotee) {
			layer(f.sprite, 1, 1, rim, rim)
			layer(f.sprite, 0.83, 0.72, field, field)
			stripes = rim
		} else {
			layer(f.sprite, 1, 1, f.heart, f.ground)
		}
		if c.looks.Shows(Stripe) && f.sprite == model.Petal {
			layer(model.PetalStreaks, 0.78, 0.66, stripes, stripes)
		} else if c.looks.Shows(Stripe) {
			layer(model.PetalStreaks, 0.97, 0.95, stripes, stripes)
		}
	})
}

// fullness is 0 for a single flower, 1 for a semi-double and 2 for a double.
func (c *cultivar) fullness() int { return max(0, int(c.looks.Doses[Double])-2) }

// cupFlower adds rings of petals from an outer one to an inner one, around stamens. From afar it is two sprites.
func (c *cultivar) cupFlower(f flowerHead, rings int, outer, inner whorl) {
	if !c.fine() {
		c.distantFlower(f, outer.lean)
		return
	}
	for ring := range rings {
		in := float32(ring) / float32(max(rings-1, 1))
		c.whorl(f, whorl{
			petals: int(scalar.Mix(float32(outer.petals), float32(inner.petals), in) + 0.5),
			lean:   scalar.Mix(outer.lean, inner.lean, in), arch: scalar.Mix(outer.arch, inner.arch, in),
			length: scalar.Mix(outer.length, inner.length, in), light: scalar.Mix(outer.light, inner.light, in),
		})
	}
	if !c.looks.Shows(Double) {
		_, high := scalar.Sincos(inner.lean)
		at := f.at.Add(f.axis.Mul(f.lengthM * (0.1 + 0.55*high*inner.length)))
		c.card(model.Needles, at, f.axis, up, 0.56*f.lengthM, sway(f.at), c.IrisEyeColor)
	}
}

func (c *cultivar) distantFlower(f flowerHead, lean float32) {
	sprite := model.Blossom
	if f.sprite == model.Petal {
		sprite = model.Corolla
	}
	out, _ := scalar.Sincos(lean)
	color, heart := f.ground, f.heart.Mix(c.IrisEyeColor, 0.5)
	if c.looks.Shows(Picotee) || c.looks.Shows(Stripe) {
		color = color.Mix(f.mark, 0.35)
	}
	if c.looks.Shows(Double) {
		heart = c.lit(color, 1)
	}
	at := f.at.Add(f.axis.Mul(0.25 * f.lengthM))
	c.card(sprite, at, f.axis, up, 2.1*f.lengthM*max(out, 0.7), sway(f.at), c.lit(color, 0.6))
	c.card(model.Corolla, at.Add(f.axis.Mul(0.3*f.lengthM)), f.axis, up, 0.6*f.lengthM, sway(f.at), heart)
}

// closedBud adds a bud, which can be seen from every side.
func (c *cultivar) closedBud(at mgl32.Vec3, lengthM float32, tip assets.Color) {
	for side := range c.byLevel(3, 1, 0) {
		c.strap(strap{
			sprite: model.Petal, root: at.Sub(up.Mul(0.1 * lengthM)), angle: float32(side) * scalar.Tau / 3, lean: 0.2, lengthM: lengthM,
			widthM: 0.7 * lengthM, from: c.ReedColor.Scale(0.8), to: c.lit(tip, 0.4+0.2*float32(side)), joints: 1,
		})
	}
}

// budColor gives nothing away of the flower.
func (c *cultivar) budColor() assets.Color { return c.GrassColor.Mix(c.paints.Cream, 0.55) }
