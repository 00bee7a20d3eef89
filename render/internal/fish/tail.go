package fish

import (
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/body"
)

// tail appends the tail fin. A real one looks like a line from above, so this one rolls about the spine to face the
// camera. Its two lobes are alike, so it does not matter that it is upside down from one side.
func (m *mesh) tail(near bool) {
	root := m.section(body.TailRoot)
	eye := root.in(m.eye.minus(root.point(vec{}))).unit()
	if behind := eye.x < -0.9; behind != near {
		return
	}
	flow := m.body.Flow
	roll := fastAtan2(eye.z+tiny, eye.y*scalar.Smoothstep(0.98, 0.9, scalar.Abs(eye.x))) // upright when seen end on
	level := fastSin(roll+0.25) * fastSin(roll+0.25)
	rootHalf := scalar.Sqrt(scalar.Mix(root.HalfHeight*root.HalfHeight, root.HalfWidth*root.HalfWidth, level))
	splay := scalar.Mix(1, m.look.TailFan, level) * (0.58 - 0.08*flow)

	v := m.stamp(tailPart)
	first := m.next()
	steps := max(m.finSteps, 2) * (1 + int(flow))
	margin := edgePx / m.lengthPx
	flourish := m.flourish()
	longer := 1 + 0.4*flourish
	for ray := 0; ray < body.RayCount; ray += m.rayStride {
		across := float32(ray) / (body.RayCount - 1)
		edge := 2*across - 1
		sin, cos := sincos(edge * splay)
		v.SrcX, v.SrcY = 0.99, 0.5+roll+edge*0.18
		for step := range steps + 1 {
			out := float32(step) / float32(steps)
			reach := (m.body.Tail[ray]*longer + 2*margin) * out
			along := body.TailRoot*body.Trunk + cos*reach
			phase := m.stroke.phase(along)
			twist := roll + 0.25 + out*(0.05+m.stroke.sway*0.08)*fastSin(phase+0.1)
			wide := edge*(rootHalf+margin) + sin*reach*flare(out)
			ripple := fastSin(phase + edge*(0.3+0.5*flow) - out*0.5*flow)
			// The soft middle lags, but never past the edges, or the fin would fold over itself.
			billow := 0.36 * min(m.stroke.sway, 1) * (1 - edge*edge) * fastSin(phase)
			lag := splay * reach * flare(out) * (billow + (0.05+0.04*flow+0.05*flourish)*out*ripple)
			v.ColorR = out
			v.ColorG = fanned(across, out)
			v.ColorB = ripple * out * (0.6 + 0.4*flow)
			if step == 0 && !near { // seen from behind, the trunk ends in an open ring, which this fills
				along -= 0.06 * max(-eye.x, 0)
			}
			m.put(&v, m.spine.at(along).point(vec{0, root.Middle + wide*fastSin(twist+0.25), wide*fastSin(twist) + lag}))
		}
	}
	sheet(m.batch, first, steps+1)
}

// flare is the share of its full splay that a ray of the tail has reached, which curves the lobes like a lyre.
func flare(out float32) float32 { return 0.25 + out*(1.4-0.75*out) }
