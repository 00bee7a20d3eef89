package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// petal darkens at its rim, which parts it from the petals behind.
func petal() shape {
	outline := leaf(mgl32.Vec2{0.5, 0}, 0, 0.97, 0.42, 0, 1)
	return func(p mgl32.Vec2) (float32, float32) {
		inside, _ := outline(p)
		return inside * 0.5, 0.88 + 0.15*scalar.Smoothstep(0, 0.16, inside)
	}
}

func blossom() shape { return flowerAt(centre, 0.46, 0) }

func flowerAt(at mgl32.Vec2, radius, turn float32) shape {
	return within(at, radius, func(p mgl32.Vec2) (float32, float32) {
		x, y := p[0]-at[0], p[1]-at[1]
		out := scalar.Hypot(x, y) / radius
		lobe := scalar.Abs(scalar.Sin(scalar.Atan2(y, x)*2.5 + math.Pi/2 + turn))
		return radius * (0.62 + 0.38*lobe - out), 0.72 + 0.3*scalar.Smoothstep(0.05, 0.6, out) + 0.06*lobe
	})
}

// truss is a bunch of blossoms.
func truss() shape {
	stamps := make([]stamp, 11)
	for i := range stamps {
		vary := scalar.Hash(i, 0, 3)
		at := spoke(float32(i)*golden+vary*0.6, 0.35*scalar.Sqrt(1-(float32(i)+0.5)/11))
		stamps[i] = stamp{at, 0.125, flowerAt(at, 0.095+0.03*vary, vary*6)}
	}
	return heap(stamps)
}

// corolla is a ring of pointed petals.
func corolla() shape {
	const petals = 8
	return pile(petals, func(i int, vary float32) shape {
		angle := float32(i*3%petals) * scalar.Tau / petals
		return leaf(spoke(angle, -0.04), angle+0.16*(vary-0.5), 0.52, 0.105, 0, 0.96+0.08*vary)
	})
}

// signal is the three streaks on the falls of an iris.
func signal() shape {
	return pile(3, func(i int, _ float32) shape { return leaf(centre, float32(i)*scalar.Tau/3, 0.47, 0.06, 0, 1) })
}

// cattail is a velvet head with a spike above it.
func cattail() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		x := p[0] - 0.5
		head := 0.3 - scalar.Hypot(x, (p[1]-scalar.Clamp(p[1], 0.1, 0.62))*4)
		spike := min(0.07*(1.3-p[1])-scalar.Abs(x)+0.02, 0.98-p[1])
		return max(head, spike) * 0.4, 0.95 + 0.6*x + 0.7*scalar.Smoothstep(0.68, 0.74, p[1])
	}
}
