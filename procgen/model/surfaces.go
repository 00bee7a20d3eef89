package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/scalar"
)

const (
	// boardMargin is the share of a board's sprite on each side of its outline.
	boardMargin = 0.25
	// mostCorners is the most that a facet's sprite has.
	mostCorners = 7
	// facetMargin is how many times larger a facet's polygon is than its outline.
	facetMargin = 1.22
)

func disc() shape {
	return func(p mgl32.Vec2) (float32, float32) { return 0.38 - scalar.Hypot(p[0]-0.5, p[1]-0.5), 1 }
}

// boardInside is scaled so that the field saturates only at the sprite's rim and middle: a thin board needs all of it.
func boardInside(p mgl32.Vec2) float32 {
	return (0.5 - boardMargin - max(scalar.Abs(p[0]-0.5), scalar.Abs(p[1]-0.5))) * fieldReach / boardMargin
}

func granite() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		return boardInside(p), 0.87 + 0.14*scalar.Noise(p[0]*11, p[1]*11, 1) + 0.12*scalar.Noise(p[0]*43, p[1]*43, 3)
	}
}

// plank has its grain along v, and dark edges that part it from its neighbours.
func plank() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		inside := boardInside(p)
		grain := scalar.Noise(p[0]*34+2*scalar.Noise(p[0]*5, p[1]*9, 2), p[1]*4, 1)
		return inside, (0.9 + 0.22*grain) * (0.6 + 0.4*scalar.Smoothstep(0.25, 0.2, scalar.Abs(p[0]-0.5)))
	}
}

func lacquer() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		return boardInside(p), 0.95 + 0.1*scalar.Noise(p[0]*16, p[1]*5, 1)
	}
}

func bark() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		return (0.42 - scalar.Abs(p[0]-0.5)) * 0.3, 0.7 + 0.3*p[0] + 0.3*scalar.Noise(p[0]*12, p[1]*9, 6)
	}
}

// cane is three lengths of bamboo, each with a pale ring under its joint.
func cane() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		x, along := p[0]-0.5, p[1]*3-float32(scalar.Floor(p[1]*3))
		joint, ring := scalar.Smoothstep(0.07, 0.02, scalar.Abs(along-0.6)), scalar.Smoothstep(0.09, 0.02, scalar.Abs(along-0.5))
		return (0.32 + 0.05*joint - scalar.Abs(x)) * 0.3, (1.12 - 2.6*x*x + 0.25*x) * (1 - 0.42*joint + 0.3*ring)
	}
}

func moss() shape {
	return func(p mgl32.Vec2) (float32, float32) {
		tufts := scalar.Noise(p[0]*30, p[1]*30, 8)
		inside := 0.17 + 0.2*scalar.Noise(p[0]*4.5, p[1]*4.5, 7) + 0.07*scalar.Noise(p[0]*13, p[1]*13, 9) + 0.03*tufts - scalar.Hypot(p[0]-0.5, p[1]-0.5)
		return inside, (0.9 + 0.22*tufts) * (0.8 + 0.25*scalar.Smoothstep(0, 0.09, inside))
	}
}

// facetCorner is a corner of the polygon on which a facet's sprite is drawn.
func facetCorner(i, corners int) mgl32.Vec2 {
	return spoke(float32(i)*scalar.Tau/float32(corners), 0.5)
}

// facet is a face of weathered stone: mottled, cracked, spotted with lichen and worn pale at its edges.
func facet(corners int) shape {
	sides := make([]mgl32.Vec2, corners)
	for i := range sides {
		sides[i] = spoke((float32(i)+0.5)*scalar.Tau/float32(corners), 1).Sub(centre)
	}
	apothem, seed := 0.5*float32(math.Cos(math.Pi/float64(corners))), uint32(corners*8)
	return func(p mgl32.Vec2) (float32, float32) {
		var out float32
		for _, side := range sides {
			out = max(out, side[0]*(p[0]-0.5)+side[1]*(p[1]-0.5))
		}
		if out > apothem+0.02 {
			return -fieldReach, 1
		}
		broad, middle, fine := scalar.Noise(p[0]*4, p[1]*6, seed), scalar.Noise(p[0]*13+p[1]*5, p[1]*16, seed+1), scalar.Noise(p[0]*53, p[1]*53, seed+2)
		// Chips only add to the outline, so that they open no cracks between facets.
		inside := apothem/facetMargin - out + 0.014*middle
		stratum := broad + 0.12*middle - 0.58
		crack := scalar.Smoothstep(0.03, 0, scalar.Abs(stratum)) * scalar.Smoothstep(0.3, 0.6, p[0])
		flake := 0.07 * scalar.Smoothstep(-0.01, 0.01, stratum)
		lichen := scalar.Smoothstep(0.8, 0.84, 0.75*middle+0.25*fine)
		worn := scalar.Smoothstep(0.045, 0.005, inside) * middle
		return inside, 0.84 + 0.1*middle + 0.12*fine + flake + 0.13*lichen + 0.15*worn - 0.2*crack
	}
}
