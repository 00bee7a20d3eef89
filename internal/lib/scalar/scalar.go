// Package scalar is the float32 arithmetic that mathgl lacks.
package scalar

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Tau is a full turn in radians.
const Tau = 2 * math.Pi

// Sqrt is the square root.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Hypot is the length of (x, y).
func Hypot(x, y float32) float32 { return Sqrt(x*x + y*y) }

// Abs is the absolute value.
func Abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// Floor rounds down to an int.
func Floor(x float32) int { return int(math.Floor(float64(x))) }

// Sin is the sine of an angle in radians.
func Sin(angle float32) float32 { return float32(math.Sin(float64(angle))) }

// Sincos is the sine and cosine of an angle in radians.
func Sincos(angle float32) (sin, cos float32) {
	s, c := math.Sincos(float64(angle))
	return float32(s), float32(c)
}

// Direction is the vector of length 1 at an angle from the x axis.
func Direction(angle float32) mgl32.Vec2 {
	sin, cos := Sincos(angle)
	return mgl32.Vec2{cos, sin}
}

// Atan2 is the angle of (x, y) in radians.
func Atan2(y, x float32) float32 { return float32(math.Atan2(float64(y), float64(x))) }

// Exp is e to the power of x.
func Exp(x float32) float32 { return float32(math.Exp(float64(x))) }

// Pow is x to the power of y.
func Pow(x, y float32) float32 { return float32(math.Pow(float64(x), float64(y))) }

// Clamp limits x to lo..hi. It avoids min and max, whose care for NaN and negative zero is slow.
func Clamp(x, lo, hi float32) float32 {
	if x < lo {
		return lo
	}
	if x > hi {
		return hi
	}
	return x
}

// Mix interpolates linearly: it is a at t = 0, and b at t = 1.
func Mix(a, b, t float32) float32 { return a + (b-a)*t }

// Smoothstep eases from 0 at from to 1 at to.
func Smoothstep(from, to, x float32) float32 {
	t := Clamp((x-from)/(to-from), 0, 1)
	return t * t * (3 - 2*t)
}

// Ease is the share of a gap that closes in dt, if the gap shrinks by a factor of e in each period.
func Ease(dt, period float32) float32 { return 1 - Exp(-dt/period) }
