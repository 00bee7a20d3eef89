package score

import (
	"math/rand/v2"

	"nishiki/internal/lib/scalar"
)

// Curve is straight lines through points, level beyond its ends. An empty one is 1 everywhere.
type Curve [][2]float32

// At is the curve's height at x.
func (c Curve) At(x float32) float32 {
	if len(c) == 0 {
		return 1
	}
	from := c[0]
	for _, to := range c[1:] {
		if x < to[0] {
			return scalar.Mix(from[1], to[1], max(0, x-from[0])/(to[0]-from[0]))
		}
		from = to
	}
	return from[1]
}

// Value is a number, or a range to draw one from, and the curves that multiply it.
type Value struct {
	From, To float32
	Curves   []Dependence
}

// Dependence is how a value follows one parameter.
type Dependence struct {
	On    Parameter
	Curve Curve
}

// Draw picks a random value from the range. A positive range is sampled logarithmically, because the ear hears ratios.
func (v *Value) Draw(random *rand.Rand) float32 {
	switch {
	case v.From == v.To:
		return v.From
	case v.From > 0:
		return v.From * scalar.Pow(v.To/v.From, random.Float32())
	}
	return scalar.Mix(v.From, v.To, random.Float32())
}

// Factor is the product of the curves.
func (v *Value) Factor(values *Values) float32 {
	factor := float32(1)
	for _, d := range v.Curves {
		factor *= d.Curve.At(values[d.On])
	}
	return factor
}
