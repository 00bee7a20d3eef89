package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

func tuft() shape {
	return pile(11, func(i int, vary float32) shape {
		side := float32(i*4%11-5) / 5
		curl := 0.12*side + 0.22*(fraction(vary*9)-0.5)
		return leaf(mgl32.Vec2{0.5 + side*0.12, -0.25}, -side*0.15, 1.22-0.45*vary, 0.025, curl, 0.8+0.032*float32(i))
	})
}

func frond() shape {
	const pairs = 15
	half := pile(pairs+1, func(i int, _ float32) shape {
		if i == pairs {
			return leaf(mgl32.Vec2{0.5, -0.5}, 0, 1.48, 0.018, 0, 1.1)
		}
		along := float32(i) / (pairs - 1)
		return leaf(mgl32.Vec2{0.5, 0.15 + along*0.77}, 1.42-0.3*along, 0.46*scalar.Sin(0.75+along*2.2), 0.021, 0.03, 1)
	})
	return func(p mgl32.Vec2) (float32, float32) {
		// The two sides alternate, and their edges are toothed.
		out := scalar.Abs(p[0] - 0.5)
		inside, bright := half(mgl32.Vec2{0.5 - out, p[1] + 0.012*scalar.Clamp((p[0]-0.5)*40, -1, 1)})
		return inside + 0.012*(scalar.Abs(fraction(out*16)-0.5)-0.2), bright * (1 + 0.07*scalar.Clamp((p[0]-0.5)*40, -1, 1))
	}
}

// blades is a fan of three sword leaves.
func blades() shape {
	return pile(3, func(i int, _ float32) shape {
		side := [...]float32{-1, 1, 0.1}[i]
		return leaf(mgl32.Vec2{0.5 + side*0.07, -0.04}, -side*0.14, 1.03-0.15*scalar.Abs(side)+0.06*side, 0.1, side*0.14, 0.88+0.08*float32(i))
	})
}

// lilyPad is a little lopsided, with faint veins and a waxy mottle.
func lilyPad() shape {
	return round(func(out, angle float32) (float32, float32) {
		sin, cos := scalar.Sincos(angle)
		mottle := 0.16*scalar.Noise(5+cos*out*7, 5+sin*out*7, 2) + 0.07*scalar.Noise(20+cos*out*22, 20+sin*out*22, 3)
		notch := (scalar.Abs(angle+0.12*out) - 0.03 - 0.5*out*out) * out
		veins := scalar.Smoothstep(0.8, 1, scalar.Sin(angle*11+3*mottle+math.Pi/2)) * scalar.Smoothstep(0.45, 0.05, out)
		rim := 0.45 + 0.016*scalar.Sin(angle*2+1) + 0.009*scalar.Sin(angle*5) + 0.004*scalar.Sin(angle*13)
		inside := min(rim-out, notch+max(0, 0.05-out))
		return inside, 0.84 + mottle + 0.08*veins + 0.1*scalar.Smoothstep(0.1, 0, out) + 0.14*sin*scalar.Smoothstep(0.035, 0, inside)
	})
}

func lotusLeaf() shape {
	return round(func(out, angle float32) (float32, float32) {
		ribs, wave := scalar.Sin(angle*17), 0.6*scalar.Sin(angle*3+1)+0.4*scalar.Sin(angle*11)
		veins := scalar.Smoothstep(0.75, 1, ribs) * scalar.Smoothstep(0.5, 0.15, out)
		navel := scalar.Smoothstep(0.045, 0.025, out)
		inside := 0.45 + 0.018*wave + 0.004*ribs - out
		return inside, 0.76 + 0.5*out + 0.12*veins + 0.4*navel + 0.4*wave*out + 0.1*scalar.Smoothstep(0.03, 0.01, inside)
	})
}
