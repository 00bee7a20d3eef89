package fish

import (
	"math"
	"sync"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/body"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/view"
)

var defaultTuning = sync.OnceValues(func() (*look, paint.Light) {
	tuning := assets.Defaults()
	return lookSection.Of(tuning), paint.LightOf(tuning)
})

// Hit returns the distance in pixels from a point to a koi's trunk and tail, or 0 if the point is on them. It uses the
// default tuning; Painter.Hit uses the current one.
func Hit(lens *view.Lens, koi *Koi, medium Medium, px, py float32) (missPx float32) {
	look, light := defaultTuning()
	s := sceneOf(lens, look, &bodyCache{}, light.Flattening, medium)
	return s.hit(koi, px, py)
}

// hit approximates the koi as a chain of discs on the screen.
func (s *scene) hit(k *Koi, px, py float32) float32 {
	const discs, tailHalfWidth = 14, 0.06
	var f figure
	f.pose(s, k, cuts[0].vertebrae)
	miss := float32(math.MaxFloat32)
	var lastX, lastY, lastRadius float32
	for i := range discs + 1 {
		along := scalar.Mix(0.035, k.Body.Length-tailHalfWidth, float32(i)/discs)
		ring, v := f.body.RingAt(along/body.Trunk), f.spine.at(along)
		eye := v.in(f.view.z)
		radius := scalar.Mix(ring.HalfHeight, ring.HalfWidth, eye.y*eye.y/(eye.y*eye.y+eye.z*eye.z+tiny))
		radius = scalar.Mix(radius, tailHalfWidth, scalar.Smoothstep(body.Trunk, 0.9, along))
		x, y, lengthPx := f.pixel(v.point(vec{y: ring.Middle}))
		radius *= lengthPx
		if i > 0 {
			dx, dy := x-lastX, y-lastY
			t := scalar.Clamp(((px-lastX)*dx+(py-lastY)*dy)/(dx*dx+dy*dy+tiny), 0, 1)
			miss = min(miss, scalar.Hypot(px-lastX-dx*t, py-lastY-dy*t)-scalar.Mix(lastRadius, radius, t))
		}
		lastX, lastY, lastRadius = x, y, radius
	}
	return max(miss, 0)
}
