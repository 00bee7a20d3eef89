package wildlife

import (
	"nishiki/assets"
	"nishiki/internal/lib/scalar"
)

// markings are what butterfly.kage draws. The amounts run from 0 to 1.
type markings struct {
	ground, body         assets.Color
	inked, tailed, rusty float32
}

// build makes a butterfly whose wings span 1. At rest they open and close slowly.
func (m *markings) build(f *figure, in frame, p *pose) {
	body := in.joint(vec{0, 0.1, 0}, 0, 0.2)
	f.limb(body, vec{-0.2, 0, 0}, vec{0.08, 0, 0}, 0.026, m.body)
	f.ball(body, vec{0.12, 0, 0}, vec{0.026, 0.026, 0.03}, m.body, nil)
	rise, reach := scalar.Sincos(scalar.Mix(0.2+1.1*p.peck, 0.45+0.8*scalar.Sin(p.beat), p.flight))
	for _, side := range sides {
		f.limb(body, vec{0.13, 0, 0}, vec{0.3, 0.05, 0.09 * side}, 0.004, m.body)
		f.wings = append(f.wings, wing{body.origin, body.axes.Mul3x1(vec{0.55, 0, 0}), body.axes.Mul3x1(vec{0, rise, reach * side}.Mul(0.55)), m})
	}
}
