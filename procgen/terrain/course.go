package terrain

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// Course is the middle line of the stream, in the direction of its flow.
type Course struct {
	Points []mgl32.Vec2
	// Source and Mouth are the points at which wild koi arrive and leave.
	Source, Mouth int
}

// Nearest finds the stretch closest to a place: the index of its first point, and the direction of flow there.
func (c Course) Nearest(at mgl32.Vec2) (stretch int, flow mgl32.Vec2) {
	best := float32(math.MaxFloat32)
	for i := range len(c.Points) - 1 {
		if d := distanceToSegment(at, c.Points[i], c.Points[i+1]); d < best {
			best, stretch = d, i
		}
	}
	return stretch, c.Points[stretch+1].Sub(c.Points[stretch]).Normalize()
}

func distanceToSegment(p, a, b mgl32.Vec2) float32 {
	along, off := b.Sub(a), p.Sub(a)
	off = off.Sub(along.Mul(scalar.Clamp(off.Dot(along)/(along.Dot(along)+1e-9), 0, 1)))
	return scalar.Hypot(off[0], off[1])
}

// rounded cuts a line's corners, keeping its ends.
func rounded(line []mgl32.Vec2) []mgl32.Vec2 {
	cut := []mgl32.Vec2{line[0]}
	for i := range len(line) - 1 {
		step := line[i+1].Sub(line[i])
		cut = append(cut, line[i].Add(step.Mul(0.25)), line[i].Add(step.Mul(0.75)))
	}
	return append(cut, line[len(line)-1])
}
