package fish

import (
	"nishiki/components"
	"nishiki/internal/scalar"
	"nishiki/procgen/body"
	"nishiki/render/internal/view"
)

// scene is what all koi in one call share.
type scene struct {
	lens       *view.Lens
	look       *look
	flattening float32 // 1 in air
	left, top  float32 // the corner of the image drawn on
}

func (s *scene) flatten(y float32) float32 {
	if y < 0 {
		return y * s.flattening
	}
	return y
}

func (s *scene) project(p vec) (px, py, nearness float32) {
	px, py, nearness = s.lens.Project(p.x, s.flatten(p.y), p.z)
	return px + s.left, py + s.top, nearness
}

// figure is one koi posed before the camera. The koi's own space is in koi lengths from its shoulder.
type figure struct {
	*scene
	koi    *Koi
	stroke stroke
	spine  spine

	origin   vec  // the shoulder in the garden
	toGarden axes // with the koi's length
	eye      vec  // the camera in the koi's space, with the flattening undone
	view     axes // in the koi's space: the picture's right and up, and the way to the camera
	lengthPx float32
}

func (f *figure) pose(s *scene, k *Koi, vertebrae int) {
	f.scene, f.koi = s, k
	f.stroke.set(&k.Pose, s.look)
	f.spine.lay(&f.stroke, vertebrae)

	own := axesOf(&k.Pose)
	length := k.Pose.LengthM
	f.origin, f.toGarden = vecOf(k.Pose.At), axes{own.x.times(length), own.y.times(length), own.z.times(length)}
	eye := vecOf(s.lens.Eye)
	if f.origin.y < 0 {
		eye.y /= s.flattening
	}
	f.eye = own.in(eye.minus(f.origin)).times(1 / length)
	f.view.z = f.eye.unit()
	f.view.y = f.view.z.cross(own.in(vecOf(s.lens.Right))).unit()
	f.view.x = f.view.y.cross(f.view.z)
	_, _, nearness := s.project(f.origin)
	f.lengthPx = length * s.lens.FocalPx * nearness
}

func axesOf(pose *components.Pose) axes {
	sin, cos := sincos(pose.Pitch)
	x, z := pose.Heading[0], pose.Heading[1]
	return axes{vec{x * cos, sin, z * cos}, vec{-x * sin, cos, -z * sin}, vec{-z, 0, x}}
}

// pixel projects a point in the koi's space.
func (f *figure) pixel(p vec) (px, py float32) {
	px, py, _ = f.project(f.toGarden.out(p).plus(f.origin))
	return px, py
}

// faces is the cosine of the angle between a unit normal at a point and the way to the camera.
func (f *figure) faces(p, normal vec) float32 { return f.eye.minus(p).unit().dot(normal) }

// section is a ring of the trunk where the spine has carried it.
type section struct {
	body.Ring
	vertebra
}

// section cuts the trunk at a place from 0 at the nose to 1 at the root of the tail.
func (f *figure) section(place float32) section {
	return section{f.koi.Body.RingAt(place), f.spine.at(place * body.Trunk)}
}

// skin is the point and the unit normal at an angle around a section, in whole turns from the spine to the right.
func (s *section) skin(around float32) (p, normal vec) {
	sin, cos := wave(around), wave(around+0.25)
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
	return bearing(b, a), bearing(scalar.Sqrt(1-cos*cos), cos)
}
