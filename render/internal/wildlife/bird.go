package wildlife

import (
	"nishiki/assets"
	"nishiki/internal/lib/scalar"
)

// bird is the build and plumage of a perching bird. Its lengths are shares of its own.
type bird struct {
	head, bill, tail float32
	upright, wagging float32 // radians

	back, crown, rump, coverts, quills, tailColor, tailEdge, billColor, legs assets.Color

	bodyMarks, headMarks, wingMarks []mark
}

func (b *bird) build(f *figure, in frame, p *pose) {
	pitch := scalar.Mix(b.upright-0.6*p.peck, 0.05+p.pitch, p.flight)
	body := in.joint(vec{0, 0.27, 0}, 0, pitch)
	f.finish = feathered
	f.ball(body, vec{}, vec{0.31, 0.175, 0.175}, b.back, b.bodyMarks)
	f.blade(body, vec{-0.02, -0.015, 0}, vec{0.35, 0.07, 0}, up, 0.14, 0.148, b.back, b.bodyMarks)
	f.blade(body, vec{-0.02, 0.04, 0}, vec{-0.46, 0.03, 0}, up, 0.085, 0.085, b.rump, nil)

	tail := body.joint(vec{-0.3, 0.02, 0}, 0, -0.5*b.upright*(1-p.flight)+b.wagging*p.wag)
	spread := b.tail * scalar.Mix(0.07, 0.25, p.flight)
	for _, side := range sides {
		f.blade(tail, vec{0.04, 0, 0.015 * side}, vec{-b.tail, 0, spread * side}, up, 0.032, 0.008, b.tailEdge, nil)
		b.buildWing(f, body, side, p)
		if p.flight < 0.5 {
			foot := vec{0.02, 0, 0.05 * side}
			f.limb(in, vec{-0.03, 0.14, 0.05 * side}, foot, 0.011, b.legs)
			f.limb(in, foot.Sub(vec{0.03, 0, 0}), foot.Add(vec{0.06, 0, 0}), 0.01, b.legs)
		}
	}
	f.blade(tail, vec{0.06, 0.02, 0}, vec{-b.tail, 0.02, 0}, up, 0.036, 0.01, b.tailColor, nil)

	head := body.joint(vec{0.28, scalar.Mix(0.075, 0.03, p.flight), 0}, 0, -pitch+p.pitch*p.flight).joint(vec{}, p.look, -0.1-0.7*p.peck)
	f.ball(head, vec{}, vec{1.15, 0.86, 0.84}.Mul(b.head), b.crown, b.headMarks)
	f.spike(head, vec{0.95 * b.head, -0.005, 0}, vec{1.15*b.head + b.bill, -0.02, 0}, up, 0.027, 0.027, b.billColor)
}

// buildWing lays each feather between its place on the folded wing and its place on the spread one.
func (b *bird) buildWing(f *figure, body frame, side float32, p *pose) {
	const feathers = 7
	rise, reach := scalar.Sincos(0.2 + 0.85*scalar.Sin(p.beat))
	spread := func(ahead, out float32) vec { return vec{ahead, 0.08 + out*rise, side * (0.09 + out*reach)} }
	facing := between(vec{0, 0.65, 0.75 * side}, vec{0, reach, -rise * side}, p.flight)
	for n := range feathers {
		inner := float32(n) / (feathers - 1)
		if p.flight == 0 && n%2 == 1 { // a folded wing hides them
			continue
		}
		behind, out := scalar.Sincos(0.05 + 1.2*inner)
		rootOut, length := 0.25-0.2*inner, 0.42-0.12*inner
		from := between(vec{0, 0.04 + 0.09*inner, side * (0.165 - 0.07*inner)}, spread(0.13, rootOut), p.flight)
		to := between(
			vec{-0.5 + 0.2*inner, 0.07 + 0.06*inner, side * (0.06 - 0.02*inner)}, spread(0.13-behind*length, rootOut+out*length), p.flight,
		)
		f.blade(body, from, to, facing, scalar.Mix(0.036, 0.06, p.flight), 0.008, b.quills.Mix(b.coverts, 0.45*inner), nil)
	}
	lift := facing.Mul(0.025)
	from := between(vec{0.17, 0.07, 0.125 * side}, spread(0.08, -0.03), p.flight)
	to := between(vec{-0.22, 0.1, 0.115 * side}, spread(0.12, 0.4), p.flight)
	f.blade(body, from.Add(lift), to.Add(lift), facing, 0.085, 0.025, b.coverts, b.wingMarks)
}

// eye gives the marks of a bird's eye, inside a ring of some colour.
func (t *palette) eye(ringRadius float32, ring assets.Color) []mark {
	at := vec{0.5, 0.3, 0.8}
	return []mark{{at, ringRadius, ring}, {at, 0.17, t.BlackColor}, {vec{0.5, 0.38, 0.78}, 0.04, t.WhiteColor}}
}

func (t *palette) kingfisher() *bird {
	return &bird{
		head: 0.16, bill: 0.27, tail: 0.2, upright: 0.75, wagging: 0.1,
		back: t.TealColor, crown: t.TealColor, rump: t.AzureColor, coverts: t.TealColor, quills: t.TealColor.Mix(t.BlackColor, 0.45),
		tailColor: t.BlueColor, tailEdge: t.TealColor, billColor: t.BlackColor, legs: t.RedColor,
		bodyMarks: []mark{{vec{0.25, -1, 0}, 1.5, t.OrangeColor}, {vec{0.3, 1, 0}, 0.33, t.AzureColor}, {vec{-0.3, 1, 0}, 0.38, t.AzureColor}},
		headMarks: append([]mark{
			{vec{0, 1, 0}, 0.8, t.TealColor.Mix(t.AzureColor, 0.2)}, {vec{0.5, -1, 0}, 0.7, t.WhiteColor},
			{vec{-0.55, -0.1, 0.8}, 0.3, t.WhiteColor},
			{vec{0, 0.1, 1}, 0.33, t.OrangeColor}, {vec{0.9, 0.2, 0.45}, 0.15, t.OrangeColor},
		}, t.eye(0.2, t.BlackColor)...),
		wingMarks: []mark{{vec{-0.4, 1, 0.3}, 0.16, t.AzureColor}, {vec{0.05, 1, 0.4}, 0.14, t.AzureColor}},
	}
}

func (t *palette) whiteEye() *bird {
	return &bird{
		head: 0.135, bill: 0.1, tail: 0.36, upright: 0.3, wagging: 0.08,
		back: t.OliveColor, crown: t.OliveColor, rump: t.OliveColor, coverts: t.OliveColor.Scale(0.92),
		quills:    t.OliveColor.Mix(t.DarkBrownColor, 0.6),
		tailColor: t.OliveColor.Mix(t.DarkBrownColor, 0.4), tailEdge: t.OliveColor, billColor: t.DarkBrownColor, legs: t.GreyColor,
		bodyMarks: []mark{{vec{0.1, -1, 0}, 1.45, t.CreamColor}, {vec{1, -0.45, 0}, 0.6, t.YellowColor}},
		headMarks: append([]mark{{vec{0.6, -1, 0}, 1, t.YellowColor}}, t.eye(0.33, t.WhiteColor)...),
	}
}

func (t *palette) sparrow() *bird {
	return &bird{
		head: 0.135, bill: 0.065, tail: 0.36, upright: 0.42, wagging: 0.12,
		back: t.BrownColor, crown: t.ChestnutColor, rump: t.BrownColor.Mix(t.BuffColor, 0.3), coverts: t.BrownColor, quills: t.DarkBrownColor,
		tailColor: t.DarkBrownColor, tailEdge: t.BrownColor, billColor: t.BlackColor, legs: t.BuffColor,
		bodyMarks: []mark{{vec{0.4, -1, 0}, 1.5, t.CreamColor}, {vec{0.15, 1, 0.22}, 0.15, t.DarkBrownColor}},
		headMarks: append([]mark{
			{vec{-0.1, -0.45, 1}, 0.75, t.WhiteColor}, {vec{-0.05, -0.25, 1}, 0.23, t.BlackColor}, {vec{0.8, -0.7, 0}, 0.42, t.BlackColor},
		}, t.eye(0.18, t.BlackColor)...),
		wingMarks: []mark{
			{vec{0.05, 1, 0.25}, 0.2, t.CreamColor}, {vec{-0.3, 1, 0.3}, 0.2, t.DarkBrownColor}, {vec{0.5, 1, 0.3}, 0.22, t.BlackColor},
		},
	}
}

func (t *palette) wagtail() *bird {
	return &bird{
		head: 0.118, bill: 0.1, tail: 0.7, upright: 0.15, wagging: 0.3,
		back: t.GreyColor, crown: t.BlackColor, rump: t.GreyColor.Scale(0.7), coverts: t.GreyColor.Scale(0.8), quills: t.BlackColor,
		tailColor: t.BlackColor, tailEdge: t.WhiteColor, billColor: t.BlackColor, legs: t.BlackColor,
		bodyMarks: []mark{{vec{0.1, -1, 0}, 1.5, t.WhiteColor}, {vec{1, -0.35, 0}, 0.62, t.BlackColor}},
		headMarks: append([]mark{{vec{0.75, 0, 0.65}, 0.95, t.WhiteColor}}, t.eye(0.19, t.BlackColor)...),
		wingMarks: []mark{{vec{0.3, 1, 0}, 0.5, t.WhiteColor}},
	}
}

func (t *palette) redstart() *bird {
	return &bird{
		head: 0.135, bill: 0.075, tail: 0.42, upright: 0.55, wagging: 0.14,
		back: t.BlackColor, crown: t.GreyColor.Mix(t.WhiteColor, 0.45), rump: t.OrangeColor, coverts: t.BlackColor, quills: t.DarkBrownColor,
		tailColor: t.ChestnutColor, tailEdge: t.OrangeColor, billColor: t.BlackColor, legs: t.BlackColor,
		bodyMarks: []mark{{vec{0.25, -1, 0}, 1.52, t.OrangeColor}},
		headMarks: []mark{{vec{0.6, -0.5, 0.6}, 1.1, t.BlackColor}, {vec{0.5, 0.3, 0.8}, 0.07, t.WhiteColor}},
		wingMarks: []mark{{vec{0.45, 1, 0}, 0.42, t.WhiteColor}},
	}
}
