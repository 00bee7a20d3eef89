package terrain

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

const (
	// MostRiseM is how far the land can be raised. It can be lowered until its own mounds are gone.
	MostRiseM  = 1.6
	leastRiseM = -moundsM - hollowM
	// RiseSlope is the steepest that raised land gets. It is gentler than the flattest line of sight, because the
	// ground hides nothing.
	RiseSlope = 0.36
)

// Raised returns the map with a hill of byM added along a line, or with a hollow if that is negative. The hill is
// wider than the radius where it would else be too steep.
func (m *Map) Raised(from, to mgl32.Vec2, radiusM, byM float32) *Map {
	next := *m
	next.Rise = slices.Clone(m.Rise)
	next.Raise(from, to, radiusM, byM)
	return &next
}

// Raise is Raised in place, for a map that is being laid out and is not shared yet.
func (m *Map) Raise(from, to mgl32.Vec2, radiusM, byM float32) {
	const bellSlope = 1.54 // of sculpt's weight, at its steepest
	radiusM = max(radiusM, bellSlope*scalar.Abs(byM)/RiseSlope)
	if byM > 0 { // a hill spreads as it grows, as a heap of earth does
		radiusM = max(radiusM, bellSlope*min(m.RiseAt(to)+byM, MostRiseM)/RiseSlope)
	}
	m.sculpt(from, to, radiusM, func(_ mgl32.Vec2, riseM, weight float32) float32 {
		if byM > 0 { // the top rounds off under the limit
			weight *= scalar.Smoothstep(MostRiseM, 0.7*MostRiseM, riseM)
		}
		return riseM + byM*weight
	})
}

// Levelled returns a map with the land along a line brought toward a height. The map has this shore's Grid.
func (s *Shore) Levelled(m *Map, from, to mgl32.Vec2, radiusM, heightM float32) *Map {
	const rim = 1.5 // the radius itself becomes level, and slopes lie around it
	next := *m
	next.Rise = slices.Clone(m.Rise)
	next.sculpt(from, to, rim*radiusM, func(at mgl32.Vec2, riseM, weight float32) float32 {
		inlandM := max(-s.Distance(at), 0)
		wantedM := heightM - bank(inlandM) - mounds(at, s.Beyond(at), inlandM)
		return scalar.Mix(riseM, wantedM, min(weight, 0.3))
	})
	return &next
}

// RiseAt is how far the land has been raised at a point. Near water and the wall, less of that shows.
func (m *Map) RiseAt(at mgl32.Vec2) float32 {
	if m.Rise == nil {
		return 0
	}
	return m.blend(at, func(cell int) float32 { return float32(m.Rise[cell]) }) / 1000
}

// sculpt gives each cell near a line a new rise. The weight falls from 1 on the line to 0 at the radius.
func (m *Map) sculpt(from, to mgl32.Vec2, radiusM float32, rise func(at mgl32.Vec2, riseM, weight float32) float32) {
	type change struct {
		cell int
		was  int16
	}
	if m.Rise == nil {
		m.Rise = make([]int16, len(m.Wet))
	}
	var changes []change
	m.around(from.Add(to).Mul(0.5), radiusM+to.Sub(from).Len()/2, func(cell int, centre mgl32.Vec2) {
		out := distanceToSegment(centre, from, to) / radiusM
		if out >= 1 {
			return
		}
		was, bell := m.Rise[cell], 1-out*out
		riseM := scalar.Clamp(rise(centre, float32(was)/1000, bell*bell), leastRiseM, MostRiseM)
		m.Rise[cell] = int16(math.Round(float64(1000 * riseM)))
		changes = append(changes, change{cell, was})
	})
	// A cell that is too steep moves back toward where it was. No slope was too steep then, so this comes to an end.
	for moved := true; moved; slices.Reverse(changes) {
		moved = false
		for _, c := range changes {
			now := m.Rise[c.cell]
			least, most := m.allowedRise(c.cell)
			if now > c.was {
				m.Rise[c.cell] = max(c.was, min(now, most))
			} else {
				m.Rise[c.cell] = min(c.was, max(now, least))
			}
			moved = moved || m.Rise[c.cell] != now
		}
	}
}

// slopeSteps lead to a cell's neighbours in 16 directions, so that the steepest hill is still round.
var slopeSteps = [...]struct{ east, south int }{{1, 0}, {0, 1}, {1, 1}, {1, -1}, {2, 1}, {2, -1}, {1, 2}, {1, -2}}

// allowedRise is the range of millimetres in which a cell is not too steep for its neighbours.
func (m *Map) allowedRise(cell int) (least, most int16) {
	least, most = 1000*leastRiseM, 1000*MostRiseM
	for _, step := range slopeSteps {
		limit := int16(1000 * RiseSlope * cellM * scalar.Hypot(float32(step.east), float32(step.south)))
		for _, way := range [...]int{-1, 1} {
			column, row := cell%m.Columns+way*step.east, cell/m.Columns+way*step.south
			if column >= 0 && column < m.Columns && row >= 0 && row < m.Rows {
				other := m.Rise[row*m.Columns+column]
				least, most = max(least, other-limit), min(most, other+limit)
			}
		}
	}
	return least, most
}
