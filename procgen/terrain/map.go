package terrain

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/scalar"
)

// wetReachM is how far from the waterline a Map's cells saturate.
const wetReachM = 1

// Map says where the water is. An edit gives a new Map, so threads share one freely.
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
}

// Dug returns the map with a disc of water added.
func (m *Map) Dug(at mgl32.Vec2, radiusM float32) *Map { return m.brushed(at, radiusM, 1) }

// Filled returns the map with a disc of land added.
func (m *Map) Filled(at mgl32.Vec2, radiusM float32) *Map { return m.brushed(at, radiusM, -1) }

func (m *Map) brushed(at mgl32.Vec2, radiusM float32, sign int16) *Map {
	next := *m
	next.Wet = slices.Clone(m.Wet)
	next.paint(at, radiusM, sign, func(p mgl32.Vec2) float32 { return radiusM - p.Sub(at).Len() })
	return &next
}

// paint adds water (sign 1) or land (sign -1) where inside, a rough distance, is positive.
func (m *Map) paint(at mgl32.Vec2, reachM float32, sign int16, inside func(mgl32.Vec2) float32) {
	m.around(at, reachM+wetReachM, func(cell int, centre mgl32.Vec2) {
		millimetres := int16(1000 * scalar.Clamp(inside(centre), -wetReachM, wetReachM))
		m.Wet[cell] = sign * max(sign*m.Wet[cell], millimetres)
	})
}
