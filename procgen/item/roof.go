package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/procgen/model"
)

// roof is of thatch, bark or copper. Its ridge runs along x.
type roof struct {
	stuff
	plan
	thick, eaves, radius, rise float32
}

// newRoof chooses a roof's stuff, and shades what is added under it from now on. radius is half its depth along z.
func (c *carver) newRoof(p plan, eaves, radius, pitch float32) roof {
	r := roof{plan: p, eaves: eaves, radius: radius, rise: pitch * radius}
	r.stuff, r.thick = c.roofing()
	r.thick *= min(1, 0.3+0.6*radius)
	r.curl = radius * c.between(0.06, 0.12)
	if r.thatched() {
		r.rise *= 1.25
		r.curl *= 0.2
	}
	c.shelter = shelter{mgl32.Vec2{radius + p.longer, radius}, eaves - 0.05}
	return r
}

func (r *roof) thatched() bool { return r.skin == model.Thatch }

// height is that of the slope over the eaves, a share of the way in. Thatch bulges, and other roofs are hollow.
func (r *roof) height(in float32) float32 {
	belly := float32(-0.38)
	if r.thatched() {
		belly = 0.18
	}
	return r.thick + r.rise*(in+belly*in*(1-in))
}

// raise adds a roof, with a ridge or a finial.
func (c *carver) raise(r roof) {
	rings := profile{{r.radius - 0.7*r.thick, -0.01, 0.5}, {r.radius - 0.08*r.thick, 0.45 * r.thick, 0.3}, {r.radius, 0.85 * r.thick, -0.05}}
	for _, in := range [...]float32{0.03, 1.0 / 3, 2.0 / 3, 1} {
		rings = append(rings, mgl32.Vec3{r.radius*(1-in) + 0.005, r.height(in) + 0.02})
	}
	top := c.capped(up.Mul(r.eaves), r.plan, r.stuff, rings)
	if c.fine() && !c.snowy() {
		c.layCourses(r)
	}
	half := r.longer + 0.88*r.gable
	if half == 0 {
		c.jewel(plain(c.look.CharColor.Mix(r.color, 0.35)), top-0.05, 0.04+0.055*r.radius)
		return
	}
	if c.snowy() {
		c.drift(0.05+0.04*r.radius, bowed(up.Mul(top-0.08), half, 0, 3)...)
		return
	}
	c.ridge(r, top, half)
}

// ridge caps a roof. On thatch it is bark, tied down with saddles under a cane.
func (c *carver) ridge(r roof, top, half float32) {
	width, cover := 0.04+0.05*r.radius, c.wood(c.look.CharColor.Mix(r.color, 0.4))
	c.beam(cover, width, 0.75*width, bowed(up.Mul(top-0.1*width), half+0.04, 0.05*half, 5)...)
	if !r.thatched() || !c.fine() {
		return
	}
	for _, at := range bowed(up.Mul(top), 0.8*half, 0.03*half, 3) {
		foot := mgl32.Vec3{0, -1.1 * width, 2.2 * width}
		c.rod(cover.shaded(0.8), 0.024, at.Add(foot), at.Add(mgl32.Vec3{0, 0.6 * width, width}),
			at.Add(mgl32.Vec3{0, 0.6 * width, -width}), at.Add(mgl32.Vec3{0, foot[1], -foot[2]}))
	}
	c.rod(c.bamboo(), 0.026, bowed(up.Mul(top+0.65*width+0.04), half+0.1, 0.05*half, 4)...)
}
