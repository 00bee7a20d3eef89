package terrain

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// Cover is what is painted on the land. Saves store its number.
type Cover uint8

// The covers. NoCover is the ground as it grows by itself.
const (
	NoCover Cover = iota
	Moss
	Grass
	Sand
	Pebbles
	Gravel
	coverCount
)

// Valid reports whether the cover is one of those above.
func (c Cover) Valid() bool { return c < coverCount }

// coverReachM is how far from a cover's edge the cells of Map.Inside saturate.
const coverReachM = 0.75

// Covered returns the map with a cover painted within a radius of a line, as far as the edge of a plot.
func (m *Map) Covered(plot Plot, from, to mgl32.Vec2, radiusM float32, cover Cover) *Map {
	next := *m
	next.Covers, next.Inside = slices.Clone(m.Covers), slices.Clone(m.Inside)
	line := stroke(from, to, radiusM)
	next.LayShape(from.Add(to).Mul(0.5), 1.1*radiusM+to.Sub(from).Len()/2, cover, func(at mgl32.Vec2) float32 {
		return min(line(at), plot.insideM(at))
	})
	if cover == NoCover && slices.Max(next.Covers) == NoCover {
		next.Covers, next.Inside = nil, nil
	}
	return &next
}

// Lay is Covered in place and with no plot, for a map that is being laid out and is not shared yet.
func (m *Map) Lay(from, to mgl32.Vec2, radiusM float32, cover Cover) {
	m.LayShape(from.Add(to).Mul(0.5), 1.1*radiusM+to.Sub(from).Len()/2, cover, stroke(from, to, radiusM))
}

// LayShape paints a cover in place where inside, a rough distance in metres, is positive. The shape lies within reachM
// of a point.
func (m *Map) LayShape(at mgl32.Vec2, reachM float32, cover Cover, inside func(mgl32.Vec2) float32) {
	if m.Covers == nil {
		m.Covers, m.Inside = make([]Cover, len(m.Wet)), slices.Repeat([]uint8{255}, len(m.Wet))
	}
	m.around(at, reachM+coverReachM, func(cell int, centre mgl32.Vec2) {
		insideM := inside(centre)
		steps := uint8(255 * min(scalar.Abs(insideM)/coverReachM, 1))
		switch same := m.Covers[cell] == cover; {
		case insideM > 0 && same:
			m.Inside[cell] = max(m.Inside[cell], steps)
		case insideM > 0:
			m.Covers[cell], m.Inside[cell] = cover, steps
		case !same:
			m.Inside[cell] = min(m.Inside[cell], steps)
		}
	})
}

// Within is roughly how far a point lies inside a cover, up to 0.75 m. It is negative outside.
func (m *Map) Within(at mgl32.Vec2, cover Cover) float32 {
	if m.Covers == nil && cover == NoCover {
		return coverReachM
	}
	if m.Covers == nil {
		return -coverReachM
	}
	return m.blend(at, func(cell int) float32 { return m.cellWithin(cell, cover) })
}

func (m *Map) cellWithin(cell int, cover Cover) float32 {
	insideM := float32(m.Inside[cell]) * (coverReachM / 255)
	if m.Covers[cell] == cover {
		return insideM
	}
	if insideM > 1.5*cellM {
		return -insideM
	}
	// The nearest edge may be that of a third cover, which this one must not show along.
	for _, step := range [...]int{-1, 1, -m.Columns, m.Columns, -m.Columns - 1, -m.Columns + 1, m.Columns - 1, m.Columns + 1} {
		if next := cell + step; next >= 0 && next < len(m.Covers) && m.Covers[next] == cover {
			return -insideM
		}
	}
	return -1.5 * cellM
}

// CoverAt is the cover at a point.
func (m *Map) CoverAt(at mgl32.Vec2) Cover {
	for cover := Moss; cover < coverCount; cover++ {
		if m.Within(at, cover) > 0 {
			return cover
		}
	}
	return NoCover
}
