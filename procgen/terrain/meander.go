package terrain

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// bendM is the longest straight piece of a sketch's stream, before its corners are cut.
const bendM = 1.7

// meandering swings a line from side to side, and then eases it round the pools. Its ends stay.
func (s *Sketch) meandering(line []mgl32.Vec2, swingM float32) []mgl32.Vec2 {
	line = divided(line)
	if swingM == 0 {
		return line
	}
	swung := append([]mgl32.Vec2(nil), line...)
	phase := scalar.Tau * scalar.Hash(len(line), 0, s.Seed)
	for i := 1; i < len(line)-1; i++ {
		along := line[i+1].Sub(line[i-1])
		phase += along.Len() * (0.2 + 0.25*scalar.Noise(float32(i)/4, 0, s.Seed))
		aside := mgl32.Vec2{along[1], -along[0]}.Normalize()
		fromEnd := float32(min(i, len(line)-1-i))
		swung[i] = line[i].Add(aside.Mul(swingM * scalar.Sin(phase) * min(1, fromEnd/2)))
	}
	for range 12 {
		for i := 1; i < len(swung)-1; i++ {
			swung[i] = s.clearOfPools(eased(swung[i-1], swung[i], swung[i+1]))
		}
	}
	return swung
}

// eased moves a corner toward its neighbours if it is too sharp for koi to follow.
func eased(before, at, after mgl32.Vec2) mgl32.Vec2 {
	const sharpest = 0.62 // the cosine of the turn
	in, out := at.Sub(before), after.Sub(at)
	if in.Dot(out) > sharpest*in.Len()*out.Len() {
		return at
	}
	return at.Mul(0.6).Add(before.Add(after).Mul(0.2))
}

func (s *Sketch) clearOfPools(at mgl32.Vec2) mgl32.Vec2 {
	inside := func(east, south float32) float32 {
		most := float32(-math.MaxFloat32)
		for i := range s.Pools {
			most = max(most, s.Pools[i].Inside(at.Add(mgl32.Vec2{east, south})))
		}
		return most
	}
	const stepM = 0.6
	shortM := inside(0, 0) + StreamClearM + s.StreamHalfM - streamHalfM
	if shortM <= 0 {
		return at
	}
	inward := mgl32.Vec2{inside(stepM, 0) - inside(-stepM, 0), inside(0, stepM) - inside(0, -stepM)}
	return at.Sub(inward.Mul(min(shortM, 1) / (2 * stepM)))
}

// divided adds points to a line, so that none of its pieces is longer than bendM.
func divided(line []mgl32.Vec2) []mgl32.Vec2 {
	points := []mgl32.Vec2{line[0]}
	for _, to := range line[1:] {
		from := points[len(points)-1]
		span := to.Sub(from)
		pieces := int(span.Len()/bendM + 0.7)
		for i := 1; i <= pieces; i++ {
			points = append(points, from.Add(span.Mul(float32(i)/float32(pieces))))
		}
	}
	return points
}
