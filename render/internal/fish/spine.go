package fish

import (
	"nishiki/components"
	"nishiki/internal/lib/scalar"
)

// stroke is how a koi bends: along the path that it swam, with the wave of its beat on top.
// Places along it are in koi lengths from the nose.
type stroke struct {
	bend              [components.Joints + 1]float32 // from the shoulder, where it is 0
	beat, sway, waves float32
}

func (s *stroke) set(pose *components.Pose, l *look) {
	const glideEffort = 0.2
	*(*[components.Joints]float32)(s.bend[1:]) = pose.Bend
	s.beat, s.waves = pose.Beat, l.Waves
	s.sway = scalar.Mix(l.GlideSway, l.BurstSway, (pose.Effort-glideEffort)/(1-glideEffort))
}

// phase is the beat as it arrives at a place, in whole turns.
func (s *stroke) phase(along float32) float32 { return s.beat - along*s.waves }

// turn is the heading at a place relative to the head's, in radians.
func (s *stroke) turn(along float32) float32 {
	aft := scalar.Clamp((along-components.Shoulder)*(1/(1-components.Shoulder)), 0, 0.9999)
	joint := int(aft * components.Joints)
	path := scalar.Mix(s.bend[joint], s.bend[joint+1], aft*components.Joints-float32(joint))
	return path + s.sway*aft*(0.45+0.55*aft)*fastSin(s.phase(along))
}

const (
	maxVertebrae = 48
	// spineEnd is far enough for the longest tail.
	spineEnd = 1.4
)

// spine is a stroke laid out in the koi's own level plane, in koi lengths from the shoulder.
type spine struct {
	vertebrae [maxVertebrae + 1]vertebra
	count     int
	gap       float32
}

// vertebra is a point on the spine and the forward direction there.
type vertebra struct{ x, z, cos, sin float32 }

func (s *spine) lay(st *stroke, count int) {
	s.count, s.gap = count, (spineEnd-components.Shoulder)/float32(count)
	v := vertebra{cos: 1}
	s.vertebrae[0] = v
	for i := 1; i <= count; i++ {
		sin, cos := sincos(st.turn(components.Shoulder + float32(i)*s.gap))
		v = vertebra{v.x - (v.cos+cos)*s.gap/2, v.z - (v.sin+sin)*s.gap/2, cos, sin}
		s.vertebrae[i] = v
	}
}

func (s *spine) at(along float32) vertebra {
	aft := along - components.Shoulder
	if aft <= 0 {
		return vertebra{x: -aft, cos: 1}
	}
	i := min(int(aft/s.gap), s.count-1)
	p := &s.vertebrae[i]
	q := &s.vertebrae[i+1]
	past := aft - float32(i)*s.gap
	cos := scalar.Mix(p.cos, q.cos, past/s.gap)
	sin := scalar.Mix(p.sin, q.sin, past/s.gap)
	return vertebra{p.x - (p.cos+cos)*past/2, p.z - (p.sin+sin)*past/2, cos, sin}
}

// out turns a direction that is forward, up and right of the vertebra into the koi's space.
func (v vertebra) out(d vec) vec { return vec{d.x*v.cos - d.z*v.sin, d.y, d.x*v.sin + d.z*v.cos} }

// in is the reverse of out.
func (v vertebra) in(d vec) vec { return vec{d.x*v.cos + d.z*v.sin, d.y, d.z*v.cos - d.x*v.sin} }

// point is the place that lies an offset from the vertebra.
func (v vertebra) point(offset vec) vec { return v.out(offset).plus(vec{v.x, 0, v.z}) }
