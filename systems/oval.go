package systems

import (
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
)

// A koi keeps room for an ellipse of these measures, in koi lengths.
const (
	ovalHalfLength = 0.48
	ovalHalfWidth  = 0.11
	ovalMiddle     = 0.27 // behind the shoulder
	halfHeight     = 0.1
)

// oval is an ellipse on the map: its middle, and its shape as a symmetric matrix. The sum of two shapes is about the
// ellipse that the middle of one must stay out of, around the middle of the other. So one formula measures koi that
// swim side by side, nose to tail or across each other.
type oval struct {
	x, z float32
	shape
}

type shape struct{ xx, xz, zz float32 }

// fit lays the oval along the chord of a koi's bent body.
func (o *oval) fit(p *c.Pose) {
	tangent := 0.3 * (p.Bend[0] + p.Bend[1])
	x := p.Heading[0] - p.Heading[1]*tangent
	z := p.Heading[1] + p.Heading[0]*tangent
	stretch := 1 / (1 + tangent*tangent) // undoes what the turn added to the length, twice over
	back := ovalMiddle * p.LengthM * stretch
	o.x = p.At[0] - x*back
	o.z = p.At[2] - z*back

	square := 2 * p.LengthM * p.LengthM
	along := square * (ovalHalfLength*ovalHalfLength - ovalHalfWidth*ovalHalfWidth) * stretch
	across := square * ovalHalfWidth * ovalHalfWidth
	o.xx = along*x*x + across
	o.xz = along * x * z
	o.zz = along*z*z + across
}

func (s shape) plus(o shape) shape { return shape{s.xx + o.xx, s.xz + o.xz, s.zz + o.zz} }

func (s shape) determinant() float32 { return s.xx*s.zz - s.xz*s.xz }

// normal points out of the ellipse toward a point. It is the matrix's inverse times the point, times the determinant.
func (s shape) normal(x, z float32) (float32, float32) { return s.zz*x - s.xz*z, s.xx*z - s.xz*x }

// gap is about how far a point lies outside the ellipse, or inside if negative, and the unit direction out.
func (s shape) gap(x, z float32) (gapM, outX, outZ float32) {
	outX, outZ = s.normal(x, z)
	level := scalar.Abs(x*outX + z*outZ) // the determinant, on the ellipse itself
	perLength := 1 / scalar.Sqrt(outX*outX+outZ*outZ+1e-20)
	return (level - scalar.Sqrt(level*s.determinant())) * perLength, outX * perLength, outZ * perLength
}
