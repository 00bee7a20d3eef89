package fish

import "nishiki/internal/lib/scalar"

// The eye is a ball sunk into the head until only a cap shows. koi_head.kage shades its socket at the same place.
const (
	eyePlace, eyeAround = 0.105, 0.195
	eyeRadius           = 0.019
	eyeSunk             = 0.69 // the share of its radius by which its centre lies under the skin
)

// eyeball appends a square from which the shader cuts the cap. A vertex holds its corner in SrcX and SrcY, and the
// way that the eye looks as the camera sees it.
func (m *mesh) eyeball(side float32, near bool) {
	s := m.section(eyePlace)
	at, normal := s.skin(side * eyeAround)
	facing := m.faces(at, normal)
	if hidden := facing < -0.5; hidden || facing > 0 != near {
		return
	}
	v, first := m.stamp(eyePart), m.next()
	gaze := m.view.in(normal)
	v.ColorR = gaze.x
	v.ColorG = gaze.y
	v.ColorB = gaze.z
	v.ColorA *= m.unlikeRibbon()
	centre := at.step(normal, -eyeRadius*eyeSunk)
	for _, corner := range [...][2]float32{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
		v.SrcX, v.SrcY = corner[0], corner[1]
		m.put(&v, centre.step(m.view.x, corner[0]*eyeRadius).step(m.view.y, corner[1]*eyeRadius))
	}
	sheet(m.batch, first, 2)
}

// mouth appends a square from which the shader cuts an open mouth. It turns partly toward the camera, so that it always shows.
// It is a barbel with 1 in ColorB, and its corner in ColorR and ColorG.
func (m *mesh) mouth() {
	const place, shutRadius, openRadius = 0.012, 0.012, 0.029
	gape := m.koi.Pose.Gape
	if gape <= 0 {
		return
	}
	snout := m.section(place)
	facing := vec{x: 0.65, y: 0.1}.step(m.view.z, 1).unit()
	right := facing.cross(m.view.y).unit()
	up := right.cross(facing).unit()
	centre := snout.point(vec{x: -0.009, y: snout.Middle + 0.006*gape})
	radius := scalar.Mix(shutRadius, openRadius, gape)
	v, first := m.stamp(barbelPart), m.next()
	v.SrcX, v.SrcY = place, 0.5
	v.ColorB = 1
	v.ColorA *= m.unlikeRibbon() * scalar.Smoothstep(0, 0.35, gape)
	for _, corner := range [...][2]float32{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
		v.ColorR, v.ColorG = corner[0], corner[1]
		m.put(&v, centre.step(right, corner[0]*radius).step(up, corner[1]*radius))
	}
	sheet(m.batch, first, 2)
}

// barbel is one of the two whiskers on each side of the mouth.
type barbel struct{ place, around, length, halfWidth float32 }

var barbels = [...]barbel{
	{place: 0.012, around: 0.23, length: 0.018, halfWidth: 0.0019},
	{place: 0.032, around: 0.3, length: 0.042, halfWidth: 0.0029},
}

// barbels appends strips that face the camera. A vertex holds its place along one in ColorR and across in ColorG.
func (m *mesh) barbels(side float32, near bool) {
	opacity := m.koi.Opacity * closeness(m.detailPx)
	if opacity == 0 {
		return
	}
	for _, b := range barbels {
		s := m.section(b.place)
		at, normal := s.skin(side * b.around)
		if m.faces(at, normal) > 0 != near {
			continue
		}
		v, first := m.stamp(barbelPart), m.next()
		v.SrcX, v.SrcY = b.place, 0.5+side*b.around
		at = at.step(normal, -b.halfWidth)
		for step := range m.finSteps + 1 {
			out := float32(step) / float32(m.finSteps)
			way := vec{0.25 - out*(1.3+0.3*fastSin(m.stroke.beat+side*0.2)), -0.45 - 0.7*out, side * (1 - 0.4*out)}.unit()
			// A strip thinner than a pixel would break up, so it is drawn wider and fainter.
			half := b.halfWidth * (1 - 0.7*out)
			drawn := half + 0.6/m.lengthPx
			wide := way.cross(m.view.z).unit().times(drawn)
			v.ColorR, v.ColorA = out, opacity*min(1.5*half/drawn, 1)
			v.ColorG = 0
			m.put(&v, at.minus(wide))
			v.ColorG = 1
			m.put(&v, at.plus(wide))
			at = at.step(way, b.length*(1+0.5*m.body.Flow)/float32(m.finSteps))
		}
		sheet(m.batch, first, 2)
	}
}
