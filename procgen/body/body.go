// Package body shapes a koi from its traits.
//
// Every measure is in koi lengths, from the nose to the tip of an ordinary tail. A body lies straight and holds no
// triangles: the renderer bends it and cuts it as finely as the picture needs.
package body

import (
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/genome"
)

const (
	// Trunk is the length from the nose to the root of the tail, which is what a pattern covers.
	Trunk = 0.8
	// RingCount is how many cross-sections a body has. Every second or fourth one still makes a whole body.
	RingCount = 49
)

// Size is the measures of a body that even a distant koi needs.
type Size struct {
	HalfWidth     float32 // of the widest ring
	Length        float32 // with the tail that the koi really has
	PectoralReach float32 // the longest ray of a pectoral fin
	Flow          float32 // how freely the fins trail: 0 ordinary, 1 butterfly
}

// Body is the shape of one koi. It never changes. It is large and quick to build, so a koi keeps only its Size.
type Body struct {
	Size

	Rings                                 [RingCount]Ring // from the nose back, at RingPlace
	Pectoral, Ventral, Dorsal, Anal, Tail Fin
}

// Ring is an elliptical cross-section, and how fast each of its measures grows toward the tail.
type Ring struct {
	Middle, HalfHeight, HalfWidth        float32 // Middle is its height over the koi's axis
	MiddleSlope, HeightSlope, WidthSlope float32
}

// ringCrowding is the share of the rings that close up toward the nose, where the body curves most.
const ringCrowding = 0.45

// RingPlace is how far along the trunk a ring lies, from 0 at the nose to 1.
func RingPlace(ring int) float32 {
	x := float32(ring) / (RingCount - 1)
	if x < ringCrowding {
		return x * x / (ringCrowding * (2 - ringCrowding))
	}
	return (2*x - ringCrowding) / (2 - ringCrowding)
}

// Build shapes the body that traits describe.
func Build(traits genome.Traits) *Body {
	b := &Body{}
	shape := outlineOf(traits.Build, traits.Quality[genome.Bulk])
	for i := range b.Rings {
		b.Rings[i] = shape.ring(RingPlace(i))
		b.HalfWidth = max(b.HalfWidth, b.Rings[i].HalfWidth)
	}
	b.growFins(traits.Fins, traits.LongFins)
	return b
}

// RingAt is the cross-section at a place along the trunk, from 0 at the nose to 1.
func (b *Body) RingAt(place float32) Ring {
	x := (place*(2-ringCrowding) + ringCrowding) / 2
	if x < ringCrowding {
		x = scalar.Sqrt(max(place, 0) * ringCrowding * (2 - ringCrowding))
	}
	x = min(x, 1) * (RingCount - 1)
	i := min(int(x), RingCount-2)
	p := &b.Rings[i]
	q := &b.Rings[i+1]
	t := x - float32(i)
	return Ring{
		scalar.Mix(p.Middle, q.Middle, t), scalar.Mix(p.HalfHeight, q.HalfHeight, t), scalar.Mix(p.HalfWidth, q.HalfWidth, t),
		scalar.Mix(p.MiddleSlope, q.MiddleSlope, t), scalar.Mix(p.HeightSlope, q.HeightSlope, t), scalar.Mix(p.WidthSlope, q.WidthSlope, t),
	}
}
