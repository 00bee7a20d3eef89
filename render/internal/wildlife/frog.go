package wildlife

import (
	"nishiki/assets"
	"nishiki/internal/lib/scalar"
)

// frog sits with its legs folded, and stretches them in a hop.
type frog struct {
	skin, pale                     assets.Color
	bodyMarks, headMarks, eyeMarks []mark
}

func (t *palette) frog() *frog {
	spots := t.GreenColor.Mix(t.DarkBrownColor, 0.3)
	return &frog{
		skin: t.GreenColor, pale: t.PaleGreenColor,
		bodyMarks: []mark{
			{vec{0, -1, 0}, 1.4, t.PaleGreenColor}, {vec{0.1, 1, 0.4}, 0.16, spots},
			{vec{-0.45, 1, 0.25}, 0.14, spots}, {vec{-0.3, 0.6, 0.8}, 0.11, spots},
		},
		headMarks: []mark{
			{vec{0.2, -1, 0}, 1.5, t.PaleGreenColor}, {vec{-0.3, 0.15, 1}, 0.14, t.BrownColor}, {vec{1, 0.3, 0.25}, 0.06, t.DarkBrownColor},
		},
		eyeMarks: []mark{{vec{0.5, 0.2, 1}, 1.05, t.BuffColor}, {vec{0.5, 0.2, 1}, 0.8, t.BlackColor}, {vec{0.45, 0.6, 0.9}, 0.14, t.WhiteColor}},
	}
}

func (g *frog) build(f *figure, in frame, p *pose) {
	body := in.joint(vec{0, 0.22, 0}, 0, scalar.Mix(0.42, 0.1+p.pitch, p.flight))
	f.ball(body, vec{-0.06, 0, 0}, vec{0.42, 0.19, 0.26}, g.skin, g.bodyMarks)
	head := body.joint(vec{0.28, 0.02, 0}, 0.15*p.look, -0.25)
	throat := 0.12 + 0.012*p.wag + 0.09*p.peck
	f.ball(head, vec{0.06, -0.1, 0}, vec{throat, throat, 1.2 * throat}, g.pale, nil)
	f.ball(head, vec{}, vec{0.26, 0.14, 0.22}, g.skin, g.headMarks)
	limbs := g.skin.Mix(g.pale, 0.2).Scale(0.93)
	for _, side := range sides {
		place := func(folded, stretched vec) vec {
			at := between(folded, stretched, p.flight)
			return vec{at[0], at[1], at[2] * side}
		}
		f.ball(head, vec{0.06, 0.1, 0.14 * side}, vec{0.08, 0.075, 0.07}, g.skin, g.eyeMarks)
		knee, heel := place(vec{0.02, 0.15, 0.36}, vec{-0.72, 0.12, 0.24}), place(vec{-0.42, 0.05, 0.24}, vec{-1.12, 0.05, 0.12})
		foot := place(vec{-0.1, 0.02, 0.43}, vec{-1.36, 0.02, 0.18})
		f.limb(in, place(vec{-0.38, 0.13, 0.12}, vec{-0.38, 0.17, 0.08}), knee, 0.09, g.skin)
		f.limb(in, knee, heel, 0.06, limbs)
		f.limb(in, heel, foot, 0.032, limbs)
		elbow, hand := place(vec{0.12, 0.11, 0.28}, vec{0.15, 0.12, 0.3}), place(vec{0.3, 0.02, 0.21}, vec{0.4, 0.1, 0.28})
		f.limb(in, vec{0.17, 0.25, 0.19 * side}, elbow, 0.045, limbs)
		f.limb(in, elbow, hand, 0.036, limbs)
		for toe := range 3 {
			aside, ahead := scalar.Sincos(0.7*float32(toe) - 0.8)
			f.limb(in, hand, hand.Add(vec{ahead, 0, aside * side}.Mul(0.11)), 0.017, g.pale)
			f.limb(in, foot, foot.Add(vec{ahead * (1 - 2*p.flight), 0, (aside + 0.5) * side}.Mul(0.13)), 0.017, g.pale)
		}
	}
}
