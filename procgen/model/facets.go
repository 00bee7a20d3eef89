package model

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// Finish is the surface of a facet.
type Finish int

// The finishes.
const (
	Weathered Finish = iota // mottled, cracked and spotted with lichen
	Dressed                 // even, as a mason leaves it
	Mossy                   // to lay over another: it creeps in from the first corner
)

const (
	// mostCorners is the most that a facet's sprite has.
	mostCorners = 7
	facetShapes = mostCorners - 2
	// facetMargin is how many times larger a facet's polygon is than its outline.
	facetMargin = 1.22
)

// finishes has a function for each Finish. It takes a point and its distance inside the polygon, and returns the same
// two values as a shape.
var finishes = [...]func(p mgl32.Vec2, inside float32, seed uint32) (float32, float32){
	Weathered: weathered, Dressed: dressed, Mossy: mossy,
}

// facetCorner is a corner of the polygon on which a facet's sprite is drawn.
func facetCorner(i, corners int) mgl32.Vec2 {
	return spoke(float32(i)*scalar.Tau/float32(corners), 0.5)
}

func facet(finish Finish, corners int) shape {
	sides := make([]mgl32.Vec2, corners)
	for i := range sides {
		sides[i] = spoke((float32(i)+0.5)*scalar.Tau/float32(corners), 1).Sub(centre)
	}
	apothem := 0.5 * float32(math.Cos(math.Pi/float64(corners)))
	return func(p mgl32.Vec2) (float32, float32) {
		var out float32
		for _, side := range sides {
			if d := side[0]*(p[0]-0.5) + side[1]*(p[1]-0.5); d > out {
				out = d
			}
		}
		if out > apothem+0.02 {
			return -fieldReach, 1
		}
		return finishes[finish](p, apothem/facetMargin-out, uint32(corners*8))
	}
}

// grit is the finest grain: a value for each texel.
func grit(p mgl32.Vec2, seed uint32) float32 {
	return scalar.Hash(int(p[0]*spritePx), int(p[1]*spritePx), seed)
}

func weathered(p mgl32.Vec2, inside float32, seed uint32) (float32, float32) {
	broad := scalar.Noise(p[0]*4, p[1]*6, seed)
	middle := scalar.Noise(p[0]*13+p[1]*5, p[1]*16, seed+1)
	fine := grit(p, seed)
	// Chips only add to the outline, so that they open no cracks between facets.
	inside += 0.014 * middle
	stratum := broad + 0.12*middle - 0.58
	crack := scalar.Smoothstep(0.03, 0, scalar.Abs(stratum)) * scalar.Smoothstep(0.3, 0.6, p[0])
	flake := 0.06 * scalar.Smoothstep(-0.01, 0.01, stratum)
	lichen := scalar.Smoothstep(0.8, 0.86, 0.85*middle+0.15*fine)
	worn := scalar.Smoothstep(0.045, 0.005, inside) * middle
	return inside, 0.87 + 0.08*middle + 0.09*fine + flake + 0.12*lichen + 0.12*worn - 0.22*crack
}

func dressed(p mgl32.Vec2, inside float32, seed uint32) (float32, float32) {
	return inside, 0.9 + 0.06*scalar.Noise(p[0]*9, p[1]*9, seed) + 0.11*grit(p, seed) + 0.12*scalar.Smoothstep(0.035, 0.015, inside)
}

func mossy(p mgl32.Vec2, inside float32, seed uint32) (float32, float32) {
	tufts := scalar.Noise(p[0]*36, p[1]*36, seed)
	grown := 0.6*(p[1]-0.8) + 0.26*scalar.Noise(p[0]*6, p[1]*6, seed+1) + 0.14*tufts
	return min(inside+0.025*tufts, grown*0.4), 0.84 + 0.2*tufts + 0.12*grit(p, seed)
}
