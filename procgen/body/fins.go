package body

import (
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/genome"
)

// RayCount is how many rays outline a fin. Every second or fourth one still makes a whole fin.
const RayCount = 17

// Fin is the length of each ray, from the leading edge to the trailing one. The tail's run from top to bottom.
type Fin [RayCount]float32

// The outlines of the fins, as shares of their longest rays.
var (
	paddle = Fin{0.80, 0.91, 0.965, 0.99, 1, 0.995, 0.98, 0.955, 0.925, 0.89, 0.85, 0.805, 0.755, 0.70, 0.635, 0.555, 0.44}
	wing   = Fin{0.97, 1, 0.975, 0.92, 0.865, 0.83, 0.805, 0.77, 0.72, 0.68, 0.655, 0.625, 0.58, 0.535, 0.495, 0.44, 0.36}
	sail   = Fin{0.55, 0.93, 1, 0.94, 0.84, 0.75, 0.69, 0.65, 0.62, 0.60, 0.58, 0.57, 0.56, 0.55, 0.53, 0.48, 0.34}
	// notch is how deep the fork cuts into each ray of the tail, and lobes rounds its corners.
	notch = Fin{0, 0, 0.07, 0.2, 0.37, 0.57, 0.77, 0.93, 1, 0.93, 0.77, 0.57, 0.37, 0.2, 0.07, 0, 0}
	lobes = Fin{0.96, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0.96}
)

// TailRoot is the place along the trunk from which the tail's rays start, under the last scales.
const TailRoot = 0.95

func (b *Body) growFins(fins genome.Fins, long bool) {
	pectoral := &paddle
	if long {
		b.Flow, pectoral = 1, &wing
	}
	stretch := func(by float32) float32 { return scalar.Mix(1, by, b.Flow) }
	b.PectoralReach = scalar.Mix(0.15, 0.195, fins.Pectoral) * stretch(2)
	b.Pectoral = pectoral.sized(b.PectoralReach)
	b.Ventral = pectoral.sized(scalar.Mix(0.095, 0.125, fins.Pectoral) * stretch(2.1))
	b.Dorsal = sail.sized(scalar.Mix(0.065, 0.1, fins.Dorsal) * stretch(1.8))
	b.Anal = paddle.sized(scalar.Mix(0.075, 0.1, fins.Dorsal) * stretch(1.9))

	tail := scalar.Mix(0.235, 0.29, fins.Tail) * stretch(1.8)
	b.Tail = lobes.sized(tail)
	for i := range b.Tail {
		b.Tail[i] *= 1 - notch[i]*scalar.Mix(0.2, 0.43, fins.Fork)*stretch(1.1)
	}
	b.Length = Trunk*TailRoot + tail
}

func (f *Fin) sized(length float32) Fin {
	sized := *f
	for i := range sized {
		sized[i] *= length
	}
	return sized
}
