// Package view projects the garden onto a picture. Ebitengine has no vertex shader, so this runs on the CPU.
package view

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/internal/lib/scalar"
)

// Orbit places a camera around a point.
type Orbit struct {
	Target    mgl32.Vec3
	Yaw       float32 // radians; at 0 the camera looks north, toward -z
	Pitch     float32 // radians below the horizon; 35° to 90° in the garden
	DistanceM float32
}

// Lens is a perspective camera fixed for one picture. Equal lenses give equal pictures.
type Lens struct {
	Orbit
	Width, Height      float32 // in pixels
	FocalPx            float32 // pixels that a metre covers a metre away
	Eye                mgl32.Vec3
	Right, Up, Forward mgl32.Vec3

	x, y, w mgl32.Vec4 // rows of the matrix from the garden to pixels
}

// NewLens aims a camera with a vertical field of view in radians.
func NewLens(orbit Orbit, fieldOfView float32, width, height int) Lens {
	l := Lens{Orbit: orbit, Width: float32(width), Height: float32(height)}
	sinYaw, cosYaw := scalar.Sincos(orbit.Yaw)
	sinPitch, cosPitch := scalar.Sincos(orbit.Pitch)
	l.Forward = mgl32.Vec3{-sinYaw * cosPitch, -sinPitch, -cosYaw * cosPitch}
	l.Right = mgl32.Vec3{cosYaw, 0, -sinYaw}
	l.Up = l.Right.Cross(l.Forward)
	l.Eye = orbit.Target.Sub(l.Forward.Mul(orbit.DistanceM))

	projection := mgl32.Perspective(fieldOfView, l.Width/l.Height, NearM, 1000)
	toPixels := mgl32.Translate3D(l.Width/2, l.Height/2, 0).Mul4(mgl32.Scale3D(l.Width/2, -l.Height/2, 1))
	m := toPixels.Mul4(projection).Mul4(mgl32.LookAtV(l.Eye, orbit.Target, l.Up))
	l.x, l.y, l.w = m.Row(0), m.Row(1), m.Row(3)
	l.FocalPx = projection.At(1, 1) * l.Height / 2
	return l
}

// NearM is the least depth that Project gives, so that what is behind the camera lands far off the picture.
const NearM = 0.05

// Project gives a point's place in pixels and its nearness, which is 1 over its depth in metres.
// A metre there covers FocalPx times nearness pixels.
func (l *Lens) Project(x, y, z float32) (px, py, nearness float32) {
	depth := l.w[0]*x + l.w[1]*y + l.w[2]*z + l.w[3]
	if depth < NearM {
		depth = NearM
	}
	nearness = 1 / depth
	return (l.x[0]*x + l.x[1]*y + l.x[2]*z + l.x[3]) * nearness, (l.y[0]*x + l.y[1]*y + l.y[2]*z + l.y[3]) * nearness, nearness
}

// Sees reports whether a sphere may show, and its radius in pixels.
func (l *Lens) Sees(x, y, z, radiusM float32) (radiusPx float32, seen bool) {
	px, py, nearness := l.Project(x, y, z)
	return radiusM * l.FocalPx * nearness, l.Near(px, py, nearness, radiusM)
}

// Near is like Sees, for a sphere whose centre is already projected.
func (l *Lens) Near(px, py, nearness, radiusM float32) bool {
	reach := radiusM * l.FocalPx * nearness * 1.25 // spheres stretch toward the picture's corners
	return nearness < 1/NearM && px > -reach && py > -reach && px < l.Width+reach && py < l.Height+reach
}

// Ray is the direction through a pixel, scaled to one metre of depth.
func (l *Lens) Ray(px, py float32) mgl32.Vec3 {
	return l.Forward.Add(l.Right.Mul((px - l.Width/2) / l.FocalPx)).Add(l.Up.Mul((l.Height/2 - py) / l.FocalPx))
}

// Under is the x and z at which a pixel's ray meets a level plane. A ray that would miss is bent down to meet it.
func (l *Lens) Under(px, py, heightM float32) mgl32.Vec2 {
	ray := l.Ray(px, py)
	depth := max(l.Eye[1]-heightM, NearM) / max(-ray[1], 0.05)
	return mgl32.Vec2{l.Eye[0] + ray[0]*depth, l.Eye[2] + ray[2]*depth}
}
