package view

import "github.com/go-gl/mathgl/mgl32"

// Through returns an off-axis lens, like a view through a window in the plane of the orbit's target. The target shows
// at pixel, and a metre there covers perMetre pixels. aside moves the eye right and down, as a share of its distance.
// Points in the window's plane stay in place, and others shift according to their depth.
func Through(orbit Orbit, pixel mgl32.Vec2, perMetre float32, aside mgl32.Vec2, size mgl32.Vec2) Lens {
	const anyFieldOfView = 0.5
	target, square := orbit.Target, NewLens(orbit, anyFieldOfView, 1, 1)
	orbit.Target = target.Add(square.Right.Mul(aside[0] * orbit.DistanceM)).Sub(square.Up.Mul(aside[1] * orbit.DistanceM))
	l := NewLens(orbit, anyFieldOfView, 1, 1)
	zoom := perMetre * orbit.DistanceM / l.FocalPx
	x, y, _ := l.Project(target[0], target[1], target[2])
	l.x = l.x.Mul(zoom).Add(l.w.Mul(pixel[0] - x*zoom))
	l.y = l.y.Mul(zoom).Add(l.w.Mul(pixel[1] - y*zoom))
	l.FocalPx *= zoom
	l.Width = size[0]
	l.Height = size[1]
	return l
}
