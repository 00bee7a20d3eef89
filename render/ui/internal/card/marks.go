package card

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/procgen/appraisal"
	"nishiki/render/internal/fish"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/widget"
)

// Marks is a remark to be ringed on a koi. The zero value rings nothing.
type Marks struct {
	appraisal.Remark
	Shown  float32 // from 0 to 1, while the rings close in on their places
	Dimmed float32 // from 0 to 1, while the rest of the picture darkens. It stays up from one remark to the next.
}

// weight thickens the rings on a larger picture.
func weight(r widget.Rect) float32 { return min(1+min(r.W, r.H)/400, 2) }

// loopAround is the ring of a spot of the picture that fills a rectangle, in the points of the window.
func (m *Marks) loopAround(k *widget.Kit, r widget.Rect, spot fish.Spot) []mgl32.Vec2 {
	const closesBy = 10
	corner := k.Pixels(r).Min
	points := make([]mgl32.Vec2, len(spot.Pixels))
	for n, pixel := range spot.Pixels {
		points[n] = k.Points(pixel.Add(mgl32.Vec2{float32(corner.X), float32(corner.Y)}))
	}
	return widget.Lasso(points, 5*weight(r)-3+closesBy*(1-m.Shown))
}

// Draw rings the spots of a picture that fills a rectangle. Praise is an unbroken line of gold, and a fault is dashed.
func (m *Marks) Draw(k *widget.Kit, r widget.Rect, spots []fish.Spot) {
	const behindAlpha, rim = 0.4, 2.2
	width := 1.35 * weight(r)
	loops := make([][]mgl32.Vec2, len(spots))
	for n, spot := range spots {
		loops[n] = m.loopAround(k, r, spot)
	}
	k.Clipped(r, func() {
		for n, spot := range spots {
			var others [][]mgl32.Vec2 // rings that overlap join into one outline
			for other, loop := range loops {
				if other != n && !spots[other].Behind {
					others = append(others, loop)
				}
			}
			alpha := m.Shown
			if spot.Behind {
				alpha *= behindAlpha
			}
			if m.Praise {
				k.Loop(loops[n], others, width+rim, k.Ink, 0.5*alpha)
				k.Loop(loops[n], others, width, k.PaleGold, alpha)
			} else {
				k.DashedLoop(loops[n], others, 5.5*width, width+rim, k.Ink, 0.8*alpha)
				k.DashedLoop(loops[n], others, 5.5*width, width, k.Paper, alpha)
			}
		}
	})
}

// Spotlight is Marks.Draw on a picture with rounded corners, which it darkens outside the rings.
func (p *Painter) Spotlight(m Marks, r widget.Rect, radius float32, spots []fish.Spot) {
	k := p.kit
	px := k.Pixels(r)
	if px.Empty() {
		return
	}
	corner := k.Points(mgl32.Vec2{float32(px.Min.X), float32(px.Min.Y)})
	veil := scratch(&p.diorama, px.Size())
	veil.Clear()
	k.Aside(veil, k.PerPt, func() {
		own := r.Moved(-corner[0], -corner[1])
		k.Box(own, radius, k.Ink.Scale(0.5), 1)
		for _, spot := range spots {
			if !spot.Behind {
				k.Erase(m.loopAround(k, own, spot))
			}
		}
	})
	var options ebiten.DrawImageOptions
	options.GeoM.Translate(float64(px.Min.X), float64(px.Min.Y))
	options.ColorScale.ScaleAlpha(p.Dimming * m.Dimmed * k.Alpha)
	paint.Blit(k.Canvas(r), veil, &options)
	m.Draw(k, r, spots)
}
