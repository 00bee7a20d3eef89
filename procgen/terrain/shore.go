package terrain

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// Shore is derived from a Map: the distance to the waterline, the ponds and the stream's flow. It never changes.
type Shore struct {
	*Map
	// Ponds are the separate bodies of water, the stream among them.
	Ponds []Pond

	distance []float32      // metres from each cell to the waterline, positive in water
	room     []float32      // the same with obstacles counted as land
	stretch  map[int]uint16 // for each cell of the stream, the nearest stretch of its course
	pond     []int16        // index into Ponds for each cell, or -1 on land

	streamCells []int   // the stream's water, without its bays
	slack       []uint8 // for each cell, how much of the current dams take, up to 255; nil if there are none
}

// NewShore derives a shore. It takes time in proportion to the map's cells.
func NewShore(m *Map) *Shore {
	s := &Shore{Map: m, distance: distances(m)}
	s.room = s.distance
	s.findPonds()
	s.findDams()
	return s
}

// Distance is the metres from a point to the waterline: positive in water, negative on land.
func (s *Shore) Distance(at mgl32.Vec2) float32 { return s.sample(s.distance, at[0], at[1]) }

// HighestM bounds Height, and HighestTendedM bounds it inside the garden's wall.
const (
	HighestM       = 8
	HighestTendedM = bankM + moundsM + MostRiseM
)

// Height is the ground's y at a point: the bed below 0 and the land above.
func (s *Shore) Height(at mgl32.Vec2) float32 {
	d := s.Distance(at)
	if d > 0 {
		return -Depth(d)
	}
	outM := s.Beyond(at)
	return bank(-d) + s.relief(at, outM, -d) + hills(at, outM, -d)
}

// The bank rises toward bankM. The land's own mounds add at most moundsM, and it can be lowered by hollowM under the bank.
const bankM, moundsM, hollowM = 0.16, 0.5, 0.08

func bank(inlandM float32) float32 {
	const bankSlope = 0.5
	rise := inlandM * bankSlope
	return rise * bankM / (rise + bankM)
}

// mounds level out toward the garden's wall, so that its sections meet. land.kage tones the ground by the same noise.
func mounds(at mgl32.Vec2, outM, inlandM float32) float32 {
	return moundsM * scalar.Smoothstep(0.5, 5, inlandM) * scalar.Smoothstep(0.3, -2.5, outM) * scalar.Noise(at[0]*0.22, at[1]*0.22, 2)
}

// relief is the mounds as the player has raised and lowered them. They slope down to the water and to the wall.
func (s *Shore) relief(at mgl32.Vec2, outM, inlandM float32) float32 {
	heightM, riseM := mounds(at, outM, inlandM), s.RiseAt(at)
	if riseM == 0 {
		return heightM
	}
	heightM += riseM
	mostM := RiseSlope * max(min(inlandM-0.35, 0.3-outM), 0)
	if riseM < 0 {
		return max(heightM, -min(hollowM, mostM/4))
	}
	// The shoulder where the hill meets that slope is rounded.
	roundM := min(riseM, mostM, 0.4)
	overlap := max(roundM-scalar.Abs(heightM-mostM), 0)
	return min(heightM, mostM) - overlap*overlap/(4*roundM+1e-6)
}

// hills rise behind the wall, most in the north, and leave a valley for the stream. They are gentler than the flattest
// line of sight, so they never hide each other.
func hills(at mgl32.Vec2, outM, inlandM float32) float32 {
	const footM, summitM = 5, 45
	if outM < footM {
		return 0
	}
	northward := scalar.Smoothstep(0.9, -0.3, at[1]/(at.Len()+1))
	rolling := 0.6 + 0.4*scalar.Noise(at[0]*0.04, at[1]*0.04, 3)
	return (HighestM - 1) * scalar.Smoothstep(footM, summitM, outM) * scalar.Smoothstep(0.5, 22, inlandM) * northward * rolling
}

// Depth is the water's depth at a distance from the bank. It approaches maxDepthM.
func Depth(distanceM float32) float32 {
	const slope = 1.4
	fall := distanceM * slope
	return fall * maxDepthM / scalar.Hypot(fall, maxDepthM)
}

// maxDepthM is the depth of open water.
const maxDepthM = 1.25
