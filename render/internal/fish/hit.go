package fish

import (
	"math"

	"nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/body"
	"nishiki/render/internal/view"
)

// hit approximates the koi as a chain of discs on the screen.
func (s *scene) hit(k *Koi, px, py float32) float32 {
	const discs, tailHalfWidth = 14, 0.06
	var f figure
	f.pose(s, k, cuts[0].vertebrae)
	miss := float32(math.MaxFloat32)
	var lastX, lastY, lastRadius float32
	for i := range discs + 1 {
		along := scalar.Mix(0.035, k.Figure.Body.Length-tailHalfWidth, float32(i)/discs)
		ring, v := f.body.RingAt(along/body.Trunk), f.spine.at(along)
		eye := v.in(f.view.z)
		radius := scalar.Mix(ring.HalfHeight, ring.HalfWidth, eye.y*eye.y/(eye.y*eye.y+eye.z*eye.z+tiny))
		radius = scalar.Mix(radius, tailHalfWidth, scalar.Smoothstep(body.Trunk, 0.9, along))
		x, y, lengthPx := f.pixel(v.point(vec{y: ring.Middle}))
		radius *= lengthPx
		if i > 0 {
			awayPx, t := fromSegment(px-lastX, py-lastY, x-lastX, y-lastY)
			miss = min(miss, awayPx-scalar.Mix(lastRadius, radius, t))
		}
		lastX, lastY, lastRadius = x, y, radius
	}
	return max(miss, 0)
}

// HitSpeck is Hit for a speck, which it takes to be a line from nose to tail.
func (p *Painter) HitSpeck(lens *view.Lens, k *Speck, px, py float32) (missPx float32) {
	y := k.Y * p.light.Flattening
	at := func(aheadM float32) (float32, float32, float32) {
		return lens.Project(k.X+k.HeadingX*aheadM, y, k.Z+k.HeadingZ*aheadM)
	}
	noseX, noseY, nearness := at(components.Shoulder * k.LengthM)
	tailX, tailY, _ := at((components.Shoulder - 1) * k.LengthM)
	awayPx, _ := fromSegment(px-noseX, py-noseY, tailX-noseX, tailY-noseY)
	const halfWidth = 0.1
	return max(awayPx-halfWidth*k.LengthM*lens.FocalPx*nearness, 0)
}

// fromSegment is how far a point is from the segment between the origin and an end.
// It also gives the share of the way to the end at which it is nearest.
func fromSegment(x, y, endX, endY float32) (distance, share float32) {
	share = scalar.Clamp((x*endX+y*endY)/(endX*endX+endY*endY+tiny), 0, 1)
	return scalar.Hypot(x-endX*share, y-endY*share), share
}
