package survey

import (
	"math/bits"

	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/body"
)

const (
	// An outline is cut into slices from the nose to the tip of the tail, and each slice is tested at some points across.
	sliceCount   = 20
	pointsAcross = 5
	// tailFlare is how much wider each side of the tail fin gets for each unit of its length.
	tailFlare = 0.4
)

// profile is a straight koi seen from above, in koi lengths.
type profile struct {
	step       float32 // the length of a slice
	halfWidths [sliceCount]float32
}

func newProfile(b *body.Body) *profile {
	p := &profile{step: b.Length / sliceCount}
	for i := range p.halfWidths {
		along := (float32(i) + 0.5) * p.step
		p.halfWidths[i] = b.RingAt(along/body.Trunk).HalfWidth + max(0, along-body.Trunk)*tailFlare
	}
	return p
}

// slice is a piece of a koi between two cuts across its spine, in metres.
type slice struct {
	at, forward mgl32.Vec2
	y           float32
	halfWidthM  float32
}

// outline is a koi's trunk and tail fin as they are seen from above, bent as the koi swims.
type outline struct {
	slices  [sliceCount]slice
	sliceM  float32 // the length of each
	widestM float32 // the largest halfWidthM
}

func (o *outline) trace(p *c.Pose, shape *profile) {
	step := shape.step
	o.sliceM = step * p.LengthM
	o.widestM = 0
	cut := p.Ground().Add(p.Heading.Mul(c.Shoulder * p.LengthM))
	for i := range o.slices {
		along := (float32(i) + 0.5) * step
		forward := mgl32.Rotate2D(bendAt(p, along)).Mul2x1(p.Heading)
		o.slices[i] = slice{
			at:         cut.Sub(forward.Mul(o.sliceM / 2)),
			forward:    forward,
			y:          p.At[1] + p.Pitch*(c.Shoulder-along)*p.LengthM,
			halfWidthM: shape.halfWidths[i] * p.LengthM,
		}
		o.widestM = max(o.widestM, o.slices[i].halfWidthM)
		cut = cut.Sub(forward.Mul(o.sliceM))
	}
}

// bendAt is the spine's heading less the head's, at some koi lengths from the nose.
func bendAt(p *c.Pose, along float32) float32 {
	joints := scalar.Clamp((along-c.Shoulder)/(1-c.Shoulder), 0, 0.9999) * c.Joints
	joint := int(joints)
	var before float32
	if joint > 0 {
		before = p.Bend[joint-1]
	}
	return scalar.Mix(before, p.Bend[joint], joints-float32(joint))
}

// pointSet marks the tested points of an outline: a bit for each point across each slice.
type pointSet [sliceCount]uint8

// hideUnder adds the points of o that lie under another koi.
func (o *outline) hideUnder(other *outline, hidden *pointSet) {
	reachM := o.widestM + other.widestM + other.sliceM
	for i := range o.slices {
		under := &o.slices[i]
		for j := 0; j < sliceCount; j++ {
			over := &other.slices[j]
			apartM := scalar.Hypot(over.at[0]-under.at[0], over.at[1]-under.at[1])
			if apartM > reachM {
				j += int((apartM - reachM) / other.sliceM) // these slices cannot be near enough either
			} else if over.y >= under.y {
				hidden[i] |= under.pointsIn(over, other.sliceM)
			}
		}
	}
}

// pointsIn marks the points across a slice that lie within another slice of some length.
func (s *slice) pointsIn(other *slice, lengthM float32) (points uint8) {
	const seam = 0.6 // of a slice's length each way, so that no gaps open on the outside of a bend
	for n := range pointsAcross {
		outM := s.halfWidthM * float32(2*n+1-pointsAcross) / pointsAcross
		x := s.at[0] - s.forward[1]*outM - other.at[0]
		z := s.at[1] + s.forward[0]*outM - other.at[1]
		alongM := x*other.forward[0] + z*other.forward[1]
		acrossM := z*other.forward[0] - x*other.forward[1]
		if scalar.Abs(alongM) <= seam*lengthM && scalar.Abs(acrossM) <= other.halfWidthM {
			points |= 1 << n
		}
	}
	return points
}

// share is the part of the outline's area that some of its points stand for.
func (o *outline) share(points *pointSet) float32 {
	var part, whole float32
	for i := range o.slices {
		part += o.slices[i].halfWidthM * float32(bits.OnesCount8(points[i]))
		whole += o.slices[i].halfWidthM * pointsAcross
	}
	return part / whole
}
