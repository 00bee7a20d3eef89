package fish

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// vec is a struct because Go keeps those in registers, which it never does for arrays such as mgl32.Vec3.
type vec struct{ x, y, z float32 }

func vecOf(v mgl32.Vec3) vec { return vec{v[0], v[1], v[2]} }

func (a vec) plus(b vec) vec      { return vec{a.x + b.x, a.y + b.y, a.z + b.z} }
func (a vec) minus(b vec) vec     { return vec{a.x - b.x, a.y - b.y, a.z - b.z} }
func (a vec) times(s float32) vec { return vec{a.x * s, a.y * s, a.z * s} }
func (a vec) dot(b vec) float32   { return a.x*b.x + a.y*b.y + a.z*b.z }
func (a vec) cross(b vec) vec     { return vec{a.y*b.z - a.z*b.y, a.z*b.x - a.x*b.z, a.x*b.y - a.y*b.x} }

// step returns a + s*b.
func (a vec) step(b vec, s float32) vec { return vec{a.x + b.x*s, a.y + b.y*s, a.z + b.z*s} }

// tiny keeps a division by a length finite.
const tiny = 1e-12

// unit leaves a zero vector zero.
func (a vec) unit() vec { return a.times(1 / scalar.Sqrt(a.dot(a)+tiny)) }

// axes are three vectors at right angles. On a koi, x is forward, y up and z its right.
type axes struct{ x, y, z vec }

// out turns a vector given along the axes into the space that they lie in.
func (a *axes) out(v vec) vec { return a.x.times(v.x).step(a.y, v.y).step(a.z, v.z) }

// in measures a vector along the axes.
func (a *axes) in(v vec) vec { return vec{a.x.dot(v), a.y.dot(v), a.z.dot(v)} }

// fastSin is the sine of an angle in whole turns, to about 0.001, several times faster than the library's.
func fastSin(turns float32) float32 {
	const rounder = 3 << 22 // adding it leaves a float32 no bits for a fraction
	x := turns - (float32(turns+rounder) - rounder)
	y := x * (8 - 16*scalar.Abs(x))
	return y * (0.775 + 0.225*scalar.Abs(y))
}

func sincos(radians float32) (sin, cos float32) {
	turns := radians * (1 / scalar.Tau)
	return fastSin(turns), fastSin(turns + 0.25)
}

// fastAtan2 is the angle of (x, y) in whole turns, to about 0.001.
func fastAtan2(y, x float32) float32 {
	ax, ay := scalar.Abs(x), scalar.Abs(y)
	r := (ay - ax) / (ay + ax + tiny)
	turns := 0.125 + r*(0.15624-0.03124*r*r)
	// Choosing between integers takes no branch, which koi that head every way would mispredict.
	bits, mirrored := math.Float32bits(turns), math.Float32bits(0.5-turns)
	if x < 0 {
		bits = mirrored
	}
	return math.Float32frombits(bits ^ math.Float32bits(y)&(1<<31))
}
