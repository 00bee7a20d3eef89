package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

func blade() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		across := p[0] - 0.5
		return (0.4*(1-p[1]*p[1]*p[1]) - 0.02 - scalar.Abs(across)) * 0.3, 1 + 0.09*scalar.Clamp(across*12, -1, 1)
	}
}

func tuft() shape {
	return pile(7, func(i int, vary float32) shape {
		side := float32(i*3%7-3) / 3
		return leaf(mgl32.Vec2{0.5 + side*0.1, -0.25}, -side*0.19, 1.22-0.3*vary-0.1*side*side, 0.034, side*0.17, 0.84+0.05*float32(i))
	})
}

func frond() shape {
	const pairs = 11
	half := pile(pairs+1, func(i int, _ float32) shape {
		if i == pairs {
			return leaf(mgl32.Vec2{0.5, -0.5}, 0, 1.48, 0.018, 0, 1.1)
		}
		along := float32(i) / (pairs - 1)
		return leaf(mgl32.Vec2{0.5, 0.17 + along*0.72}, 1.4-0.3*along, 0.47*scalar.Sin(0.9+along*2), 0.027, 0, 1)
	})
	return func(p mgl32.Vec2) (float32, float32) {
		inside, bright := half(mgl32.Vec2{0.5 - scalar.Abs(p[0]-0.5), p[1]})
		return inside, bright * (1 + 0.07*scalar.Clamp((p[0]-0.5)*40, -1, 1))
	}
}

func rosette() shape {
	return pile(19, func(i int, vary float32) shape {
		angle := float32(i) * 2.4
		return leaf(spoke(angle, 0.25*(1-float32(i)/19)), angle+vary-0.5, 0.22, 0.058, 0, 0.82+0.014*float32(i)+0.12*vary)
	})
}

func mapleSpray() shape {
	return pile(6, func(i int, vary float32) shape {
		angle := float32(i) * scalar.Tau / 5
		root := spoke(angle, 0.24*float32(1-i/5))
		return within(root, 0.2, pile(7, func(lobe int, _ float32) shape {
			side := float32(lobe - 3)
			return leaf(root, angle+vary-0.5+side*0.66, 0.24-0.013*side*side, 0.034, 0, 0.86+0.035*float32(i)+0.14*vary)
		}))
	})
}

// bambooSpray is three hands of narrow leaves along a twig.
func bambooSpray() shape {
	roots := [...]mgl32.Vec2{{0.47, 0.12}, {0.53, 0.26}, {0.5, 0.52}}
	aims := [...]float32{0.62, -0.62, 0}
	return pile(11, func(i int, vary float32) shape {
		if i == 0 {
			return leaf(mgl32.Vec2{0.5, -0.3}, 0, 0.95, 0.012, 0, 0.8)
		}
		hand := min((i-1)/3, 2)
		finger := float32(i-1-3*hand) - 1 - 0.5*float32(hand/2)
		return leaf(roots[hand], aims[hand]+finger*0.46, 0.4+0.06*vary, 0.036, 0, 0.88+0.24*vary)
	})
}

// needles is a pine's shoots seen from above, each a star.
func needles() shape {
	return pile(7, func(i int, vary float32) shape {
		at := spoke(float32(i)*scalar.Tau/6+vary*0.4, 0.27*float32(1-i/6))
		return within(at, 0.13, func(p mgl32.Vec2) (float32, float32) {
			x, y := p[0]-at[0], p[1]-at[1]
			out := scalar.Hypot(x, y)
			turns := scalar.Atan2(y, x)*(15/scalar.Tau) + vary
			aside := scalar.Abs(turns - float32(scalar.Floor(turns)) - 0.5)
			return (0.2-out)*0.17 - aside*out*(scalar.Tau/15), 0.74 + 1.9*min(out, 0.2) + 0.14*vary
		})
	})
}

func lilyPad() shape {
	return round(func(out, angle float32) (float32, float32) {
		notch := (scalar.Abs(angle) - 0.13) * out
		veins := scalar.Smoothstep(0.85, 1, scalar.Sin(angle*13+math.Pi/2)) * scalar.Smoothstep(0.46, 0.1, out)
		return min(
				0.46+0.006*scalar.Sin(angle*7)-out,
				notch+max(0, 0.06-out),
			), 0.93 + 0.14*veins + 0.2*scalar.Smoothstep(
				0.4,
				0.46,
				out,
			) + 0.05*scalar.Sin(
				angle,
			)
	})
}

func lotusLeaf() shape {
	return round(func(out, angle float32) (float32, float32) {
		ribs, wave := scalar.Sin(angle*17), scalar.Sin(angle*6)
		veins := scalar.Smoothstep(0.75, 1, ribs) * scalar.Smoothstep(0.5, 0.15, out)
		navel := scalar.Smoothstep(0.045, 0.025, out)
		inside := 0.45 + 0.018*wave + 0.004*ribs - out
		return inside, 0.76 + 0.5*out + 0.2*veins + 0.4*navel + 0.2*wave*out + 0.2*scalar.Smoothstep(0.03, 0.01, inside)
	})
}
