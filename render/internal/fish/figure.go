package fish

import (
	"nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/body"
	"nishiki/render/internal/view"
)

// scene is what all koi in one call share.
type scene struct {
	lens       *view.Lens
	look       *look
	bodies     *bodyCache
	flattening float32 // of depths; 1 in air
	showBack   float32 // the share of the way that a koi rolls its back to the camera; 0 in air
	shade      float32 // the strength of the halo around a koi; 0 in air
	speckPx    float32 // the length on screen under which koi are specks; 0 in air
	inGarden   bool
	left, top  float32 // the corner of the image drawn on
}

func sceneOf(lens *view.Lens, l *look, bodies *bodyCache, flattening float32, medium Medium) scene {
	if medium == Air {
		return scene{lens: lens, look: l, bodies: bodies, flattening: 1}
	}
	return scene{lens: lens, look: l, bodies: bodies, flattening: flattening, showBack: l.ShowBack, shade: l.HaloShade}
}

func (s *scene) flatten(y float32) float32 {
	if y < 0 {
		return y * s.flattening
	}
	return y
}

// directionsOf returns a koi's orientation. Flattening moves its spine but keeps its trunk round, because a squashed koi
// looks like a flatfish.
func (s *scene) directionsOf(pose *components.Pose) (ahead, up, right vec) {
	sin, cos := sincos(pose.Pitch * s.flattening)
	x, z := pose.Heading[0], pose.Heading[1]
	return vec{x * cos, sin, z * cos}, vec{-x * sin, cos, -z * sin}, vec{-z, 0, x}
}

// levelPixels is how far on the screen a short, level step leads from a point that has been projected.
func (s *scene) levelPixels(px, py, nearness, eastM, southM float32) (dx, dy float32) {
	l := s.lens
	away := (eastM*l.Forward[0] + southM*l.Forward[2]) * nearness
	right := (eastM*l.Right[0] + southM*l.Right[2]) * l.FocalPx * nearness
	up := (eastM*l.Up[0] + southM*l.Up[2]) * l.FocalPx * nearness
	return right - (px-l.Width/2)*away, -up - (py-l.Height/2)*away
}

// figure is one koi posed before the camera. The koi's own space is in koi lengths from its shoulder.
type figure struct {
	*scene
	koi    *Koi
	body   *body.Body
	stroke stroke
	spine  spine

	origin   vec  // the shoulder in the garden
	toGarden axes // with the koi's length
	eye      vec  // the camera in the koi's space
	view     axes // in the koi's space: the picture's right and up, and the way to the camera
	lengthPx float32
}

func (f *figure) pose(s *scene, k *Koi, vertebrae int) {
	f.scene, f.koi = s, k
	f.body = s.bodies.of(k)
	f.stroke.set(&k.Pose, s.look)
	f.spine.lay(&f.stroke, vertebrae)

	f.origin = vec{k.Pose.At[0], s.flatten(k.Pose.At[1]), k.Pose.At[2]}
	var own axes
	own.x, own.y, own.z = s.directionsOf(&k.Pose)
	toEye := vecOf(s.lens.Eye).minus(f.origin)
	sin, cos := sincos(s.showBack * toEye.unit().dot(own.z))
	own.y, own.z = own.y.times(cos).step(own.z, sin), own.z.times(cos).step(own.y, -sin)

	length := k.Pose.LengthM
	f.toGarden = axes{own.x.times(length), own.y.times(length), own.z.times(length)}
	f.eye = own.in(toEye).times(1 / (length + tiny))
	f.view.z = f.eye.unit()
	f.view.y = f.view.z.cross(own.in(vecOf(s.lens.Right))).unit()
	f.view.x = f.view.y.cross(f.view.z)
	_, _, f.lengthPx = f.pixel(vec{})
}

// pixel projects a point in the koi's space, and says how many pixels the koi's length would cover there.
func (f *figure) pixel(p vec) (px, py, lengthPx float32) {
	return f.offsetPixel(f.toGarden.out(p))
}

// offsetPixel is pixel for a point that is given in metres from the shoulder, along the garden's axes.
func (f *figure) offsetPixel(offset vec) (px, py, lengthPx float32) {
	p := offset.plus(f.origin)
	px, py, nearness := f.lens.Project(p.x, p.y, p.z)
	return px + f.left, py + f.top, f.koi.Pose.LengthM * f.lens.FocalPx * nearness
}

// faces is the cosine of the angle between a unit normal at a point and the way to the camera.
func (f *figure) faces(p, normal vec) float32 { return f.eye.minus(p).unit().dot(normal) }

// section is a ring of the trunk at its place on the bent spine.
type section struct {
	body.Ring
	vertebra
}

// section cuts the trunk at a place from 0 at the nose to 1 at the root of the tail.
func (f *figure) section(place float32) section {
	return section{f.body.RingAt(place), f.spine.at(place * body.Trunk)}
}

// skin is the point and the unit normal at an angle around a section, in whole turns from the spine to the right.
func (s *section) skin(around float32) (p, normal vec) {
	sin, cos := fastSin(around), fastSin(around+0.25)
	up, right := cos*s.HalfWidth, sin*s.HalfHeight
	forward := up*(s.MiddleSlope+s.HeightSlope*cos) + right*s.WidthSlope*sin
	scale := 1 / (s.HalfWidth + s.HalfHeight) // the products are too small for unit at the nose
	return s.point(vec{0, s.Middle + cos*s.HalfHeight, sin * s.HalfWidth}), s.out(vec{forward, up, right}.times(scale).unit())
}

// arc is the part of a section that faces the camera: its middle and half its span, in whole turns.
// It solves a·cos φ + b·sin φ + c > 0, where c comes from the taper.
func (s *section) arc(eye vec) (middle, half float32) {
	e := s.in(eye.minus(s.point(vec{y: s.Middle})))
	a, b := (e.y+e.x*s.MiddleSlope)/s.HalfHeight, e.z/s.HalfWidth
	square := a*a + b*b + tiny
	// The taper differs around an ellipse. What counts is that at the outline, a quarter turn from the middle.
	c := e.x*scalar.Mix(s.HeightSlope/s.HalfHeight, s.WidthSlope/s.HalfWidth, a*a/square) - 1
	cos := scalar.Clamp(-c/scalar.Sqrt(square), -1, 1)
	return fastAtan2(b, a), fastAtan2(scalar.Sqrt(1-cos*cos), cos)
}
