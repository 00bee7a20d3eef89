package koifarm

import (
	"image"
	"math"
)

// Four rings of coloured triangles run round a portrait. Lengths are in pixels of the picture as it was saved.
const (
	portraitRadius = 128
	rings          = 4
	cellsPerRing   = 108
	cellCount      = rings * cellsPerRing
	cellAngle      = 2 * math.Pi / cellsPerRing
)

// leadSteps is how many cells past three o'clock the middle of a ring's first cell lies.
func leadSteps(ring int) int { return 1 + ring%2 }

// cellMiddles are relative to the middle of an upright disc, in portrait radii.
var cellMiddles = func() (middles [cellCount][2]float64) {
	for i := range middles {
		ring, step := i/cellsPerRing, i%cellsPerRing
		sin, cos := math.Sincos(cellAngle * float64(step+leadSteps(ring)))
		radius := float64(133+15*ring+5*(step%2)) / portraitRadius
		middles[i] = [2]float64{radius * cos, radius * sin}
	}
	return middles
}()

// disc says where a ring's portrait lies in a picture. It may be stretched.
type disc struct {
	x, y             float64
	radiusX, radiusY float64
	angle            float64
}

// discsIn are the discs that a portrait's box may stand for. If one side of it is covered or cut off, the box is
// short there, so there is also a round disc against each of its ends.
func discsIn(box image.Rectangle) []disc {
	radiusX, radiusY := float64(box.Dx())/2, float64(box.Dy())/2
	x, y := float64(box.Min.X)+radiusX, float64(box.Min.Y)+radiusY
	radius := max(radiusX, radiusY)
	return []disc{
		{x: x, y: y, radiusX: radiusX, radiusY: radiusY},
		{x: x + radius - radiusX, y: y + radius - radiusY, radiusX: radius, radiusY: radius},
		{x: x - radius + radiusX, y: y - radius + radiusY, radiusX: radius, radiusY: radius},
	}
}

func (d disc) overlaps(other disc) bool {
	return math.Abs(d.x-other.x) < d.radiusX+other.radiusX && math.Abs(d.y-other.y) < d.radiusY+other.radiusY
}

// reading is what the cells of a disc show.
type reading struct {
	cells   [cellCount]int
	smudged [cellCount]bool // near no ink
	misfit  int             // the sum of the squared distances from the inks
}

// Spots are the pixels that are averaged for a cell, relative to its middle and in portrait radii.
var (
	oneSpot   = [][2]float64{{0, 0}}
	fiveSpots = [][2]float64{{0, 0}, {-0.012, 0}, {0.012, 0}, {0, -0.012}, {0, 0.012}}
)

func (v view) read(d disc, spots [][2]float64) (r reading) {
	sin, cos := math.Sincos(d.angle)
	for i, middle := range cellMiddles {
		x, y := middle[0]*cos-middle[1]*sin, middle[0]*sin+middle[1]*cos
		var sum rgb
		for _, spot := range spots {
			c := v.colorAt(int(d.x+(x+spot[0])*d.radiusX), int(d.y+(y+spot[1])*d.radiusY))
			sum = rgb{sum[0] + c[0], sum[1] + c[1], sum[2] + c[2]}
		}
		digit, distance := rgb{sum[0] / len(spots), sum[1] / len(spots), sum[2] / len(spots)}.digit()
		r.cells[i], r.smudged[i] = digit, distance >= tolerance
		r.misfit += min(distance, tolerance)
	}
	return r
}

// spokes are the steps round the disc at which all four rings are inked.
func (r *reading) spokes() (steps []int) {
	for step := range cellsPerRing {
		whole := true
		for i := step; i < cellCount; i += cellsPerRing {
			whole = whole && !r.smudged[i]
		}
		if whole {
			steps = append(steps, step)
		}
	}
	return steps
}

// looksLikeRing reports whether much of the way round has water on the inside and ink on the outside, with some
// light and dark inks side by side. That tells a ring, even half of one, from an orange koi or a round icon.
func (v view) looksLikeRing(d disc, r *reading) bool {
	const inside = 0.93
	shores, jumps := 0, 0
	for _, step := range r.spokes() {
		sin, cos := math.Sincos(d.angle + cellAngle*float64(step+1))
		if v.colorAt(int(d.x+inside*cos*d.radiusX), int(d.y+inside*sin*d.radiusY)).isWater() {
			shores++
		}
		for i := step + cellsPerRing; i < cellCount; i += cellsPerRing {
			if change := r.cells[i] - r.cells[i-cellsPerRing]; max(change, -change) >= 2 {
				jumps++
			}
		}
	}
	return shores >= cellsPerRing/4 && jumps >= 2
}

// align turns, moves and sizes a disc until its cells have the purest inks, which they have in their middles.
func (v view) align(d disc) disc {
	const turns = 12 // within one sector, as the triangles repeat after that
	best := math.MaxInt
	try := func(other disc) {
		if misfit := v.read(other, fiveSpots).misfit; misfit < best {
			d, best = other, misfit
		}
	}
	for turn := range turns {
		try(disc{d.x, d.y, d.radiusX, d.radiusY, 2 * cellAngle * float64(turn) / turns})
	}
	for _, by := range [...]float64{0.012, -0.012, 0.006, -0.006, 0.003, -0.003} {
		try(disc{d.x, d.y, d.radiusX * (1 + by), d.radiusY * (1 + by), d.angle})
		try(disc{d.x + by*d.radiusX, d.y, d.radiusX, d.radiusY, d.angle})
		try(disc{d.x, d.y + by*d.radiusY, d.radiusX, d.radiusY, d.angle})
		try(disc{d.x, d.y, d.radiusX, d.radiusY, d.angle + by})
	}
	return d
}
