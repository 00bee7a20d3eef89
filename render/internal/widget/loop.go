package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
)

// Lasso is a smooth closed line around some points, which keeps a margin from them.
func Lasso(points []mgl32.Vec2, margin float32) []mgl32.Vec2 {
	const corners, smoothings = 64, 5
	loop := make([]mgl32.Vec2, corners)
	for n := range loop {
		sin, cos := scalar.Sincos(scalar.Tau * float32(n) / corners)
		way := mgl32.Vec2{cos, sin}
		furthest := points[0]
		for _, point := range points {
			if point.Dot(way) > furthest.Dot(way) {
				furthest = point
			}
		}
		loop[n] = furthest.Add(way.Mul(margin))
	}
	smoother := make([]mgl32.Vec2, corners)
	for range smoothings {
		for n := range loop {
			smoother[n] = loop[(n+corners-1)%corners].Add(loop[(n+1)%corners]).Mul(0.25).Add(loop[n].Mul(0.5))
		}
		loop, smoother = smoother, loop
	}
	return loop
}

// Loop draws a closed line through some points.
func (k *Kit) Loop(points []mgl32.Vec2, width float32, color assets.Color, alpha float32) {
	const endless = 1e4 // so that the box has no ends
	if alpha*k.Alpha <= 0 {
		return
	}
	count := len(points)
	half := width * k.PerPt / 2
	for n, point := range points {
		along := points[(n+1)%count].Sub(points[(n+count-1)%count])
		across := mgl32.Vec2{along[1], -along[0]}.Mul(1 / max(along.Len(), 1e-6))
		for _, out := range [...]float32{-half - 1, half + 1} {
			pixel := point.Mul(k.PerPt).Add(across.Mul(out))
			k.lineVertex(pixel, mgl32.Vec2{0, out}, mgl32.Vec2{endless, half}, color, alpha)
		}
		here, next := uint32(2*n), uint32(2*((n+1)%count))
		k.batch.Quad(here, here+1, next+1, next)
	}
	k.batch.Draw(k.onto, k.box)
	k.batch.Reset()
	k.report(Mark{Kind: RingMark, Rect: boundsOf(points)})
}

// DashedLoop is Loop in short dashes with round ends, one to each pitch.
func (k *Kit) DashedLoop(points []mgl32.Vec2, pitch, width float32, color assets.Color, alpha float32) {
	const inked = 0.42 // of the pitch
	if alpha*k.Alpha <= 0 {
		return
	}
	next := pitch / 2 // how far along the side the next dash lies
	for n, from := range points {
		side := points[(n+1)%len(points)].Sub(from)
		length := side.Len()
		for ; next < length; next += pitch {
			k.dash(from.Add(side.Mul(next/length)), side.Mul(1/length), inked*pitch+width, width, color, alpha)
		}
		next -= length
	}
	k.batch.Draw(k.onto, k.box)
	k.batch.Reset()
	k.report(Mark{Kind: RingMark, Rect: boundsOf(points)})
}

func (k *Kit) dash(middle, along mgl32.Vec2, length, width float32, color assets.Color, alpha float32) {
	half := mgl32.Vec2{length, width}.Mul(k.PerPt / 2)
	across := mgl32.Vec2{-along[1], along[0]}
	first := uint32(len(k.batch.Vertices))
	for _, corner := range [...]mgl32.Vec2{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		at := mgl32.Vec2{corner[0] * (half[0] + 1), corner[1] * (half[1] + 1)}
		k.lineVertex(middle.Mul(k.PerPt).Add(along.Mul(at[0])).Add(across.Mul(at[1])), at, half, color, alpha)
	}
	k.batch.Quad(first, first+1, first+2, first+3)
}

// lineVertex adds a corner of a pill that may lie at any angle. at is its place on the pill, in pixels from the middle.
func (k *Kit) lineVertex(pixel, at, half mgl32.Vec2, color assets.Color, alpha float32) {
	k.batch.Vertices = append(k.batch.Vertices, ebiten.Vertex{
		DstX: pixel[0], DstY: pixel[1], SrcX: at[0], SrcY: at[1],
		ColorR: color[0], ColorG: color[1], ColorB: color[2], ColorA: alpha * k.Alpha,
		Custom0: half[0], Custom1: half[1], Custom2: half[1], Custom3: 1,
	})
}

func boundsOf(points []mgl32.Vec2) Rect {
	low, high := points[0], points[0]
	for _, point := range points {
		low = mgl32.Vec2{min(low[0], point[0]), min(low[1], point[1])}
		high = mgl32.Vec2{max(high[0], point[0]), max(high[1], point[1])}
	}
	return Rect{low[0], low[1], high[0] - low[0], high[1] - low[1]}
}
