package widget

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
)

// endlessPx is half the length of a pill whose ends never show.
const endlessPx = 1e4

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

// encloses reports whether a point lies inside any of some loops that Lasso made.
func encloses(loops [][]mgl32.Vec2, point mgl32.Vec2) bool {
	return slices.ContainsFunc(loops, func(loop []mgl32.Vec2) bool {
		for n, from := range loop {
			side, off := loop[(n+1)%len(loop)].Sub(from), point.Sub(from)
			if side[0]*off[1] < side[1]*off[0] {
				return false
			}
		}
		return true
	})
}

// Loop draws a closed line through some points, except where it lies inside the others.
func (k *Kit) Loop(points []mgl32.Vec2, others [][]mgl32.Vec2, width float32, color assets.Color, alpha float32) {
	const longestPiece = 3
	if alpha*k.Alpha <= 0 {
		return
	}
	count := len(points)
	half := width * k.PerPt / 2
	across := func(n int) mgl32.Vec2 {
		along := points[(n+1)%count].Sub(points[(n+count-1)%count])
		return mgl32.Vec2{along[1], -along[0]}.Mul(1 / max(along.Len(), 1e-6))
	}
	for n, from := range points {
		side := points[(n+1)%count].Sub(from)
		turn := across(n + 1).Sub(across(n))
		pieces := 1 + int(side.Len()/longestPiece)
		for piece := range pieces + 1 {
			share := float32(piece) / float32(pieces)
			point := from.Add(side.Mul(share))
			here := uint32(len(k.batch.Vertices))
			for _, out := range [...]float32{-half - 1, half + 1} {
				pixel := point.Mul(k.PerPt).Add(across(n).Add(turn.Mul(share)).Mul(out))
				k.lineVertex(pixel, mgl32.Vec2{0, out}, mgl32.Vec2{endlessPx, half}, color, alpha)
			}
			if piece > 0 && !encloses(others, point.Sub(side.Mul(0.5/float32(pieces)))) {
				k.batch.Quad(here-2, here-1, here+1, here)
			}
		}
	}
	k.submit(k.box)
	k.report(Mark{Kind: RingMark, Rect: boundsOf(points)})
}

// Erase clears what has been drawn inside a convex loop.
func (k *Kit) Erase(points []mgl32.Vec2) {
	bounds := boundsOf(points)
	var middle mgl32.Vec2
	for _, point := range points {
		middle = middle.Add(point.Mul(k.PerPt / float32(len(points))))
	}
	half := mgl32.Vec2{endlessPx, k.PerPt * (bounds.W + bounds.H) / 4} // so that its edge fades over about a pixel
	k.lineVertex(middle, mgl32.Vec2{}, half, k.Ink, 1)
	for n, point := range points {
		k.lineVertex(point.Mul(k.PerPt), mgl32.Vec2{0, half[1] + 0.5}, half, k.Ink, 1)
		k.batch.Indices = append(k.batch.Indices, 0, uint32(1+n), uint32(1+(n+1)%len(points)))
	}
	k.flush()
	blend := k.box.Blend
	k.box.Blend = ebiten.BlendDestinationOut
	k.batch.Draw(k.onto, k.box)
	k.box.Blend = blend
	k.batch.Reset()
}

// DashedLoop is Loop in short dashes with round ends, one to each pitch.
func (k *Kit) DashedLoop(points []mgl32.Vec2, others [][]mgl32.Vec2, pitch, width float32, color assets.Color, alpha float32) {
	const inked = 0.42 // of the pitch
	if alpha*k.Alpha <= 0 {
		return
	}
	next := pitch / 2 // how far along the side the next dash lies
	for n, from := range points {
		side := points[(n+1)%len(points)].Sub(from)
		length := side.Len()
		for ; next < length; next += pitch {
			if middle := from.Add(side.Mul(next / length)); !encloses(others, middle) {
				k.dash(middle, side.Mul(1/length), inked*pitch+width, width, color, alpha)
			}
		}
		next -= length
	}
	k.submit(k.box)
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
