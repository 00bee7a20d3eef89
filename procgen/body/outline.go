package body

import (
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/genome"
)

// The landmarks of a carp, through which its back, belly and width curves pass.
const (
	nose = iota
	lips
	snout
	eyes
	gills
	shoulder
	waist
	vent
	wrist
	tailRoot
	landmarks
)

// curve has a value at each landmark.
type curve [landmarks]float32

// outline is a body seen from the side and from above.
type outline struct {
	// along holds the square roots of the landmarks' places. A curve that is smooth in those is round at the nose.
	along              curve
	back, belly, width curve
}

// ordinary is a well-grown show koi.
var ordinary = outline{
	along: curve{0, 0.012, 0.05, 0.115, 0.22, 0.38, 0.56, 0.74, 0.91, 1},
	back:  curve{-0.024, -0.001, 0.025, 0.054, 0.085, 0.108, 0.103, 0.073, 0.044, 0.042},
	belly: curve{-0.024, -0.043, -0.055, -0.067, -0.083, -0.098, -0.097, -0.071, -0.041, -0.039},
	width: curve{0, 0.024, 0.045, 0.067, 0.087, 0.099, 0.090, 0.064, 0.035, 0.021},
}

// The share by which each gene, at its extreme, swells a curve at each landmark.
var (
	humpPull  = curve{eyes: 0.05, gills: 0.13, shoulder: 0.18, waist: 0.15, vent: 0.08}
	bellyPull = curve{gills: 0.07, shoulder: 0.18, waist: 0.22, vent: 0.12}
	stoutPull = curve{lips: 0.05, snout: 0.06, eyes: 0.09, gills: 0.13, shoulder: 0.19, waist: 0.21, vent: 0.16, wrist: 0.06}
	aftPull   = curve{eyes: -0.03, gills: -0.06, shoulder: -0.02, waist: 0.08, vent: 0.09}
	bluntPull = curve{lips: 0.2, snout: 0.17, eyes: 0.08, gills: 0.02}
	wristPull = curve{vent: 0.08, wrist: 0.22, tailRoot: 0.2}
	// At the shoulder, bulk pulls half again as hard as width, which is how the judge weighs the two.
	bulkPull = curve{lips: 0.12, snout: 0.16, eyes: 0.21, gills: 0.26, shoulder: 0.27, waist: 0.25, vent: 0.28, wrist: 0.3, tailRoot: 0.26}
)

// bulkHeight is how much of its pull on the width bulk has on the back and the belly.
const bulkHeight = 0.6

func outlineOf(build genome.Build, bulk float32) outline {
	o := ordinary
	heavy := 2 * (bulk - float32(genome.FirstLevels[genome.Bulk])/genome.MaxLevel)
	for i := range landmarks {
		pull := func(c *curve, gene float32) float32 { return 1 + c[i]*(2*gene-1) }
		all := pull(&aftPull, build.Shoulder) * pull(&wristPull, build.Wrist)
		o.along[i] = scalar.Sqrt(o.along[i])
		o.back[i] *= all * pull(&humpPull, build.Back) * (1 + bulkPull[i]*heavy*bulkHeight)
		o.belly[i] *= all * pull(&bellyPull, build.Belly) * (1 + bulkPull[i]*heavy*bulkHeight)
		o.width[i] *= all * pull(&stoutPull, build.Width) * pull(&bluntPull, build.Head) * (1 + bulkPull[i]*heavy)
	}
	return o
}

// tip is how near the nose the first ring is taken: at the nose itself the slopes are infinite.
const tip = 0.002

func (o *outline) ring(place float32) Ring {
	x := max(scalar.Sqrt(place), tip)
	perLength := 1 / (2 * x * Trunk)
	back, backSlope := o.at(&o.back, x)
	belly, bellySlope := o.at(&o.belly, x)
	width, widthSlope := o.at(&o.width, x)
	return Ring{
		Middle: (back + belly) / 2, HalfHeight: (back - belly) / 2, HalfWidth: width,
		MiddleSlope: (backSlope + bellySlope) / 2 * perLength,
		HeightSlope: (backSlope - bellySlope) / 2 * perLength,
		WidthSlope:  widthSlope * perLength,
	}
}

// at reads a curve as a cubic Hermite spline.
func (o *outline) at(c *curve, x float32) (value, slope float32) {
	i := 0
	for i < landmarks-2 && x > o.along[i+1] {
		i++
	}
	span := o.along[i+1] - o.along[i]
	t, rise := (x-o.along[i])/span, c[i+1]-c[i]
	from, to := o.tangent(c, i)*span, o.tangent(c, i+1)*span
	square, cube := 3*rise-2*from-to, from+to-2*rise
	return c[i] + t*(from+t*(square+t*cube)), (from + t*(2*square+3*t*cube)) / span
}

// tangent is the slope of the parabola through a landmark and its neighbours.
func (o *outline) tangent(c *curve, i int) float32 {
	chord := func(i int) float32 { return (c[i+1] - c[i]) / (o.along[i+1] - o.along[i]) }
	switch i {
	case nose:
		return chord(nose)
	case tailRoot:
		return chord(wrist) / 2
	}
	return scalar.Mix(chord(i-1), chord(i), (o.along[i]-o.along[i-1])/(o.along[i+1]-o.along[i-1]))
}
