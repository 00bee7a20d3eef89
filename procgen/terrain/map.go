package terrain

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// wetReachM is how far from the waterline a Map's cells saturate.
const wetReachM = 1

// Map says where the water is, and how the land is painted and raised. An edit gives a new Map, so threads share one freely.
type Map struct {
	Grid
	// Wet is roughly the millimetres from each cell to the waterline: positive in water, negative on land.
	// That places the waterline between cells.
	Wet    []int16
	Stream Course
	// MainPond and BreedingPond lie in the water of the ponds that a new garden has.
	MainPond, BreedingPond mgl32.Vec2
	// Heart is half the width and depth of the part that the player starts out looking at.
	Heart mgl32.Vec2

	// Covers has what is painted on each cell, and Inside how far the cell lies from that cover's edge, in 255ths of
	// coverReachM. Both are nil while nothing is painted.
	Covers []Cover
	Inside []uint8
	// Rise is the millimetres by which each cell has been raised. It is nil until one is.
	Rise []int16
}

// Dug returns the map with water added within a radius of a line.
func (m *Map) Dug(from, to mgl32.Vec2, radiusM float32) *Map { return m.brushed(from, to, radiusM, 1) }

// Filled returns the map with land added within a radius of a line.
func (m *Map) Filled(from, to mgl32.Vec2, radiusM float32) *Map {
	return m.brushed(from, to, radiusM, -1)
}

func (m *Map) brushed(from, to mgl32.Vec2, radiusM float32, sign int16) *Map {
	next := *m
	next.Wet = slices.Clone(m.Wet)
	next.paint(from.Add(to).Mul(0.5), radiusM+to.Sub(from).Len()/2, sign, stroke(from, to, radiusM))
	return &next
}

// stroke gives how far a point lies within a radius of a line. A little noise keeps it from looking perfectly straight.
func stroke(from, to mgl32.Vec2, radiusM float32) func(mgl32.Vec2) float32 {
	return func(p mgl32.Vec2) float32 {
		return radiusM*(0.93+0.14*scalar.Noise(p[0]*0.9, p[1]*0.9, 4)) - distanceToSegment(p, from, to)
	}
}

// paint adds water (sign 1) or land (sign -1) where inside, a rough distance, is positive.
func (m *Map) paint(at mgl32.Vec2, reachM float32, sign int16, inside func(mgl32.Vec2) float32) {
	m.around(at, reachM+wetReachM, func(cell int, centre mgl32.Vec2) {
		millimetres := int16(1000 * scalar.Clamp(inside(centre), -wetReachM, wetReachM))
		m.Wet[cell] = sign * max(sign*m.Wet[cell], millimetres)
	})
}
