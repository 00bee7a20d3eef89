package terrain

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/scalar"
)

// Shore is what rules and pictures need to know of a Map. It never changes.
type Shore struct {
	*Map
	// Ponds are the separate bodies of water, the stream among them.
	Ponds []Pond

	distance []float32 // metres from each cell to the waterline, positive in water
	pond     []int32   // index into Ponds for each cell, or -1 on land
}

// NewShore derives a shore. It takes time in proportion to the map's cells.
func NewShore(m *Map) *Shore {
	s := &Shore{Map: m, distance: distances(m)}
	s.findPonds()
	return s
}

// Distance is the metres from a point to the waterline: positive in water, negative on land.
func (s *Shore) Distance(at mgl32.Vec2) float32 {
	cell, east, south := s.corner(at)
	near, far := s.distance[cell:cell+2], s.distance[cell+s.Columns:cell+s.Columns+2]
	return scalar.Mix(scalar.Mix(near[0], near[1], east), scalar.Mix(far[0], far[1], east), south)
}

// Offshore is the direction in which Distance grows. It is about a unit long, and shrinks midway between banks.
func (s *Shore) Offshore(at mgl32.Vec2) mgl32.Vec2 {
	const step = CellM / 2
	return mgl32.Vec2{
		s.Distance(mgl32.Vec2{at[0] + step, at[1]}) - s.Distance(mgl32.Vec2{at[0] - step, at[1]}),
		s.Distance(mgl32.Vec2{at[0], at[1] + step}) - s.Distance(mgl32.Vec2{at[0], at[1] - step}),
	}.Mul(1 / (2 * step))
}

// Water finds a place near a point that is at least clearanceM from the bank.
// It reports false if the nearest water is too narrow.
func (s *Shore) Water(at mgl32.Vec2, clearanceM float32) (mgl32.Vec2, bool) {
	for range 12 {
		short := clearanceM - s.Distance(at)
		if short <= 0 {
			return at, s.Contains(at)
		}
		at = at.Add(s.Offshore(at).Mul(short + 0.02))
	}
	return at, false
}

// Height is the ground's y at a point: the bed below 0 and the land above.
func (s *Shore) Height(at mgl32.Vec2) float32 {
	d := s.Distance(at)
	if d > 0 {
		return -Depth(d)
	}
	const bankM, bankSlope, hillM = 0.16, 0.5, 0.5
	rise := -d * bankSlope
	return rise*bankM/(rise+bankM) + hillM*scalar.Smoothstep(0.5, 5, -d)*scalar.Noise(at[0]*0.22, at[1]*0.22, 2)
}

// Depth is the water's depth at a distance from the bank. It approaches MaxDepthM.
func Depth(distanceM float32) float32 {
	const slope = 0.95
	fall := distanceM * slope
	return fall * MaxDepthM / scalar.Hypot(fall, MaxDepthM)
}

// MaxDepthM is the depth of open water.
const MaxDepthM = 1.25
