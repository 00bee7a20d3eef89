package fish

import (
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/body"
)

// A fin's vertex holds the place on the skin that its ray grows from, how far out along the ray it lies in ColorR,
// how far across the fin in ColorG, and in ColorB how much the membrane there leans toward the light.

// fanned scales a place across a fan by the fan's width there. The shader divides that out again, or else rays
// would zigzag from triangle to triangle.
func fanned(across, out float32) float32 { return (across - 0.5) * (out + 0.3) }

// paddle is where and how a pair of side fins grows. Angles are in radians from straight back.
type paddle struct {
	part           part
	front, back    float32    // the ends of its root, along the trunk
	around         float32    // in turns from the spine
	folded, spread [2]float32 // the angles of the leading and the trailing ray
	droop          float32
	lag            float32 // of its sculling behind the beat, in turns
}

var (
	pectoralPaddle = paddle{
		part: pectoralPart, front: 0.24, back: 0.285, around: 0.3,
		folded: [2]float32{1.1, 0.22}, spread: [2]float32{1.75, 0.45}, droop: 0.16,
	}
	ventralPaddle = paddle{
		part: ventralPart, front: 0.52, back: 0.56, around: 0.345,
		folded: [2]float32{0.68, 0.08}, spread: [2]float32{0.98, 0.15}, droop: 0.24, lag: 0.3,
	}
)

// rootDepth is how far under the skin a side fin starts, so that it fades in out of sight.
const rootDepth = 0.008

// heavyFrom is a half width that only bulk can pass.
const heavyFrom = 0.122

// paddle appends the fin on one side, -1 for the left, if its root is on the near or far side as asked.
func (m *mesh) paddle(p *paddle, rays *body.Fin, side float32, near bool) {
	front := m.section(p.front)
	root, normal := front.skin(side * p.around)
	if m.faces(root, normal) > 0 != near {
		return
	}
	back := m.section(p.back)
	rootEnd, _ := back.skin(side * (p.around + 0.025))
	flow := m.body.Flow
	// The fin on the inside of a turn digs in as a pivot, and the other folds.
	fan := scalar.Clamp(m.koi.Pose.Fan-side*m.stroke.bend[2]*0.9, 0, 1)
	phase := m.stroke.beat + side*0.2 - p.lag
	scull := m.look.Scull * (0.4 + 0.6*fan)
	// A heavy koi sweeps its fins back, so that it is no broader than others and fits the same frames.
	fan *= 1 - 0.7*scalar.Clamp((m.body.HalfWidth-heavyFrom)/0.025, 0, 1)
	leading := scalar.Mix(p.folded[0], p.spread[0], fan)
	trailing := scalar.Mix(p.folded[1], p.spread[1], fan)

	// From the side a level fin would be a line, so there it hangs lower.
	droop := p.droop + 0.7*scalar.Smoothstep(0.6, 0.1, scalar.Abs(m.view.z.y))*scalar.Abs(m.view.z.z)
	margin := edgePx / m.lengthPx
	leading += 1.6 * margin / rays[0]
	trailing -= 1.6 * margin / rays[0]

	stride, steps := m.rayStride, m.finSteps
	if p.part != pectoralPart {
		stride, steps = m.lesser()
	}
	steps *= 1 + int(flow)
	flourish := m.flourish()
	v, first := m.stamp(p.part), m.next()
	for ray := 0; ray < body.RayCount; ray += stride {
		across := float32(ray) / (body.RayCount - 1)
		at := root.step(rootEnd.minus(root), across).step(normal, -rootDepth)
		angle := scalar.Mix(leading, trailing, across)
		length := rays[ray] * (1 + flourish*(0.8-across*(1.2-0.8*across))) // a wing, with its tip in front
		v.SrcX, v.SrcY = scalar.Mix(p.front, p.back, across), 0.5+side*p.around
		for step := 0; ; step++ {
			out := float32(step) / float32(steps)
			ripple := fastSin(phase - across*(0.3+0.7*flow) - out*(0.2+0.5*flow))
			v.ColorR = out
			v.ColorG = fanned(across, out)
			v.ColorB = ripple * out * (0.5 + 0.5*flow)
			m.put(&v, at)
			if step == steps {
				break
			}
			// Rays curve back toward their tips, and long ones trail.
			mid := out + 0.5/float32(steps)
			swept := angle * (1 - mid*(0.42*(1-across)+0.4*flow+0.3*flourish))
			sculled := scull * (1 + 3*flow*mid) * fastSin(phase-mid*(0.2+0.75*flow)-across*(0.2+0.15*flow))
			sin, cos := sincos(swept + sculled)
			dip := droop*(1-0.5*across) + 0.18*across + ripple*mid*(0.15+0.2*flow)
			at = at.step(back.out(vec{-cos, -dip, side * sin}.unit()), (length+rootDepth+2*margin)/float32(steps))
		}
	}
	sheet(m.batch, first, steps+1)
}

// ridge is where a fin grows along the back or the belly.
type ridge struct {
	front, back float32    // along the trunk
	around      float32    // in turns from the spine
	rise        [2]float32 // of the first and the last ray, in radians from straight back
}

var (
	dorsalRidge = ridge{front: 0.42, back: 0.79, rise: [2]float32{0.9, 0.55}}
	analRidge   = ridge{front: 0.76, back: 0.83, around: 0.5, rise: [2]float32{-0.95, -0.35}}
)

func (m *mesh) ridge(r *ridge, rays *body.Fin, near bool) {
	middle := m.section((r.front + r.back) / 2)
	facing := m.faces(middle.skin(r.around))
	if hidden := facing < -0.7; hidden || facing > 0 != near {
		return
	}
	flow := m.body.Flow
	raised := 1 - 0.35*m.koi.Pose.Effort // a koi lowers them to sprint
	// It leans away from the camera and waves, so that from above it is seldom only a line.
	eye := middle.in(m.view.z)
	lean := -0.8 * eye.y * scalar.Clamp(2.5*eye.z, -0.7, 0.7) * eye.y
	flourish := m.flourish()
	lean += flourish * eye.y * eye.y * (0.25*fastSin(m.stroke.phase(0.6)) - 0.3*lean)
	stride, steps := m.lesser()
	stride = min(stride, 4) // fewer rays would leave the back in a turn
	steps *= 1 + int(flow)
	v, first := m.stamp(ridgePart), m.next()
	for ray := 0; ray < body.RayCount; ray += stride {
		across := float32(ray) / (body.RayCount - 1)
		place := scalar.Mix(r.front, r.back, across)
		s := m.section(place)
		root := s.Middle + fastSin(r.around+0.25)*(s.HalfHeight-0.003)
		sin, cos := sincos(scalar.Mix(r.rise[0], r.rise[1], across) * raised)
		v.SrcX = place
		v.SrcY = 0.5 + r.around
		v.ColorG = across
		for step := range steps + 1 {
			out := float32(step) / float32(steps)
			reach := rays[ray] * out * (1 + 0.3*flourish)
			along := place*body.Trunk + cos*reach*(1+0.3*flow*out)
			ripple := fastSin(m.stroke.phase(along*1.3) - 0.15*out)
			v.ColorR, v.ColorB = out, ripple*out*0.6
			m.put(&v, m.spine.at(along).point(vec{0, root + sin*reach*(1-0.25*flow*out), reach * (lean + (0.1+0.17*ripple)*out)}))
		}
	}
	sheet(m.batch, first, steps+1)
}
