package wildlife

import (
	"nishiki/assets"
	"nishiki/internal/lib/scalar"
)

// duck is a mandarin. It has a bird's wings, which show only in flight.
type duck struct {
	bird
	breast, crest, ruff assets.Color
	sails               bool
	breastMarks         []mark
}

func (d *duck) build(f *figure, in frame, p *pose) {
	body := in.joint(vec{0, 0.06, 0}, 0, 0.03*p.wag-0.2*p.peck)
	f.finish = feathered
	f.ball(body, vec{}, vec{0.36, 0.12, 0.19}, d.back, d.bodyMarks)
	f.ball(body, vec{0.21, 0.02, 0}, vec{0.15, 0.125, 0.15}, d.breast, d.breastMarks)
	f.spike(body, vec{-0.2, 0.04, 0}, vec{-0.56, 0.13, 0.02 * p.wag}, up, 0.1, 0.035, d.tailColor)
	for _, side := range sides {
		if p.flight > 0 {
			d.buildWing(f, body, side, p)
			continue
		}
		facing := vec{0, 1, 0.5 * side}
		f.blade(body, vec{-0.08, 0.1, 0.09 * side}, vec{-0.47, 0.15, 0.02 * side}, facing, 0.028, 0.01, d.quills, nil)
		f.blade(body, vec{0.12, 0.12, 0.085 * side}, vec{-0.3, 0.13, 0.06 * side}, facing, 0.058, 0.02, d.coverts, d.wingMarks)
		if d.sails {
			f.spike(body, vec{-0.27, 0.24, 0.1 * side}, vec{-0.08, 0.08, 0.14 * side}, vec{0, 0.2, side}, 0.085, 0.012, d.ruff)
		}
	}
	neck := between(vec{0.25, 0.235, 0}, vec{0.43, 0.1, 0}, max(p.peck, p.flight))
	head := body.joint(neck, p.look, -0.1-0.8*p.peck).scaled(scalar.Mix(1, 0.9, p.flight))
	f.limb(body, vec{0.22, 0.08, 0}, between(vec{0.22, 0.08, 0}, neck, 0.85), 0.068, d.ruff.Mix(d.crown, 0.4))
	f.spike(head, vec{0.04, 0.06, 0}, vec{-0.25, -0.1, 0}, up, 0.06, 0.08, d.crest)
	f.ball(head, vec{}, vec{0.115, 0.095, 0.082}, d.crown, d.headMarks)
	f.blade(head, vec{0.085, -0.015, 0}, vec{0.2, -0.045, 0}, up, 0.028, 0.015, d.billColor, nil)
}

func (t *palette) drake() *duck {
	return &duck{
		bird: bird{
			back: t.DarkBrownColor, crown: t.ChestnutColor, coverts: t.DarkBrownColor.Mix(t.TealColor, 0.4), quills: t.CreamColor,
			tailColor: t.DarkBrownColor, billColor: t.RedColor,
			bodyMarks: []mark{{vec{0, 0, 1}, 1.05, t.BuffColor}, {vec{-1, -0.3, 0}, 0.6, t.WhiteColor}},
			headMarks: append([]mark{
				{vec{0.8, 0.8, 0}, 0.5, t.TealColor}, {vec{-0.1, 0.35, 1}, 0.68, t.WhiteColor}, {vec{0.1, -0.65, 0.8}, 0.8, t.OrangeColor},
			}, t.eye(0.22, t.CreamColor)...),
			wingMarks: []mark{{vec{0.5, 1, 0}, 0.45, t.BlueColor}},
		},
		breast: t.WhiteColor, crest: t.PlumColor.Mix(t.TealColor, 0.4), ruff: t.OrangeColor, sails: true,
		breastMarks: []mark{
			{vec{1, 0.2, 0}, 1.52, t.BlackColor}, {vec{1, 0.2, 0}, 1.38, t.WhiteColor}, {vec{1, 0.2, 0}, 1.24, t.PlumColor},
			{up, 0.7, t.DarkBrownColor},
		},
	}
}

func (t *palette) hen() *duck {
	var dapples []mark
	for n := range 7 {
		dapples = append(dapples, mark{vec{0.25*float32(n) - 0.9, 0.2 + 0.3*float32(n%2), 1}, 0.11, t.CreamColor})
	}
	return &duck{
		bird: bird{
			back: t.DunColor, crown: t.GreyColor, coverts: t.DunColor.Mix(t.DarkBrownColor, 0.5), quills: t.DarkBrownColor,
			tailColor: t.DunColor.Scale(0.8), billColor: t.DarkBrownColor, bodyMarks: dapples,
			headMarks: append([]mark{{vec{0.6, -1, 0}, 0.6, t.WhiteColor}, {vec{0.1, 0.27, 1}, 0.11, t.WhiteColor}}, t.eye(0.29, t.WhiteColor)...),
		},
		breast: t.DunColor, crest: t.GreyColor.Scale(0.8), ruff: t.GreyColor,
	}
}
