package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// floret is a small flower of five round petals with a darker eye. It is much cheaper than flowerAt.
func floret(at mgl32.Vec2, angle, radius, bright float32) stamp {
	sin, cos := scalar.Sincos(angle)
	return stamp{at, radius, func(p mgl32.Vec2) (float32, float32) {
		x, y := p[0]-at[0], p[1]-at[1]
		out := scalar.Hypot(x, y) + 1e-6
		c := (x*cos + y*sin) / out
		lobe := c * (5 + c*c*(16*c*c-20)) // the cosine of five times the angle
		return radius*(0.88+0.12*lobe) - out, bright * min(1, 0.76+0.55*out/radius)
	}}
}

// berry is a ball with a highlight.
func berry(at mgl32.Vec2, radius, bright float32) stamp {
	return stamp{at, radius, func(p mgl32.Vec2) (float32, float32) {
		x, y := p[0]-at[0], p[1]-at[1]
		off := min(1.3, scalar.Hypot(x+0.25*radius, y+0.2*radius)/radius)
		return radius - scalar.Hypot(x, y), bright * (1.12 - 0.25*off*off + 0.35*scalar.Smoothstep(0.3, 0.1, off))
	}}
}

func berries() shape {
	return mass(26, 0.39, func(at mgl32.Vec2, _, bright float32) stamp { return berry(at, 0.075, bright) })
}

func fruit() shape { return berry(centre, 0.42, 1).shape }

// mophead is a ball of florets of four petals.
func mophead() shape {
	const florets = 46
	stamps := make([]stamp, florets)
	for i := range stamps {
		top, vary := (float32(i)+0.5)/florets, scalar.Hash(i, 0, 19)
		at := spoke(float32(i)*golden, 0.4*scalar.Sqrt(1-top*top*0.4-0.6*top)*(0.86+0.14*scalar.Sin(3*float32(i)*golden)))
		stamps[i] = star{lobes: 4, apart: scalar.Tau / 4, plump: 0.5, tips: 0.2}.stamp(at, 6*vary, 0.095, 0.8+0.14*top+0.3*vary)
	}
	return heap(stamps)
}

// ruffle is a double flower, whose frilled petals are pale at their edges.
func ruffle() shape {
	const petals = 24
	stamps := make([]stamp, petals)
	for i := range stamps {
		inner, angle := float32(i)/petals, float32(i)*golden
		at, radius := spoke(angle, 0.3*(1-0.85*inner)), 0.175-0.1*inner
		stamps[i] = stamp{at, radius, func(p mgl32.Vec2) (float32, float32) {
			inside := radius - scalar.Hypot(p[0]-at[0], p[1]-at[1]) - 0.03*scalar.Noise(p[0]*22, p[1]*22, uint32(i))
			out := scalar.Hypot(p[0]-0.5, p[1]-0.5) - 0.3*(1-0.85*inner)
			return inside, 0.9 + 0.22*scalar.Clamp(out/radius, -1, 1)
		}}
	}
	return heap(stamps)
}

// pompon is a chrysanthemum's many narrow petals.
func pompon() shape {
	const petals = 70
	stamps := make([]stamp, petals)
	for i := range stamps {
		inner, angle := float32(i)/petals, float32(i)*golden
		bright := 1.12 - 0.24*inner*inner - 0.16*scalar.Hash(i, 0, 21)
		stamps[i] = simpleLeaf(spoke(angle, 0.22*(1-inner)), angle, 0.26-0.18*inner, 0.04-0.016*inner, bright)
	}
	return heap(stamps)
}

// spider is curled petals among long stamens.
func spider() shape {
	const stamens, petals = 17, 20
	return pile(stamens+petals, func(i int, vary float32) shape {
		if i < stamens {
			return leaf(centre, (float32(i)+0.6*vary)*scalar.Tau/stamens, 0.46, 0.009, 0.12*(vary-0.5), 1.1)
		}
		angle := float32(i) * golden
		return leaf(spoke(angle, 0.02), angle, 0.24+0.12*vary, 0.032, float32(i%2*2-1)*0.22, 0.85+0.25*vary)
	})
}

// bell is a star of five broad, veined points.
func bell() shape {
	return round(func(out, angle float32) (float32, float32) {
		aside := scalar.Abs(fraction(angle*5/scalar.Tau)-0.5) * 2
		vein := scalar.Smoothstep(0.14, 0, aside)
		return 0.6 * (0.47 - 0.2*aside*(0.7+0.3*aside) - out), 0.7 + 0.9*out - 0.14*vein + 0.9*scalar.Smoothstep(0.07, 0.04, out)
	})
}

// raceme is a chain of flowers that tapers along v, from open ones to buds.
func raceme() shape {
	const flowers = 70
	stamps := make([]stamp, flowers)
	for i := range stamps {
		down, vary := 1-float32(i)/flowers, scalar.Hash(i, 0, 20)
		width := 0.33 * (1.03 - down) * scalar.Smoothstep(-0.15, 0.15, down)
		at := mgl32.Vec2{0.5 + width*scalar.Sin(float32(i)*golden), 0.04 + 0.9*down}
		ball := berry(centre, 0.13-0.07*down, 0.9+0.2*vary).shape
		// A raceme is drawn three times as long as it is wide.
		stamps[i] = stamp{at, 0.13 - 0.07*down, func(p mgl32.Vec2) (float32, float32) {
			inside, bright := ball(mgl32.Vec2{0.5 + p[0] - at[0], 0.5 + 3*(p[1]-at[1])})
			return inside / 2, 0.4 + 0.62*bright
		}}
	}
	return heap(stamps)
}
