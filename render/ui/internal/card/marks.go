package card

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/procgen/appraisal"
	"nishiki/render/internal/fish"
	"nishiki/render/internal/widget"
)

// Marks is a remark to be ringed on a koi. The zero value rings nothing.
type Marks struct {
	appraisal.Remark
	Shown float32 // from 0 to 1, while the rings close in on their places
}

// Draw rings the spots of a picture that fills a rectangle. Praise is an unbroken line of gold, and a fault is dashed.
func (m *Marks) Draw(k *widget.Kit, r widget.Rect, spots []fish.Spot) {
	const closesBy, behindAlpha = 10, 0.4
	weight := min(1+min(r.W, r.H)/400, 2)
	corner := k.Pixels(r).Min
	k.Clipped(r, func() {
		for _, spot := range spots {
			points := make([]mgl32.Vec2, len(spot.Pixels))
			for n, pixel := range spot.Pixels {
				points[n] = k.Points(pixel.Add(mgl32.Vec2{float32(corner.X), float32(corner.Y)}))
			}
			loop := widget.Lasso(points, 4*weight+closesBy*(1-m.Shown))
			alpha := m.Shown
			if spot.Behind {
				alpha *= behindAlpha
			}
			if m.Praise {
				k.Loop(loop, 1.5*weight+2.6, k.Ink, 0.6*alpha)
				k.Loop(loop, 1.5*weight, k.PaleGold, alpha)
			} else {
				k.DashedLoop(loop, 8*weight, 1.4*weight+2.4, k.Seal, alpha)
				k.DashedLoop(loop, 8*weight, 1.4*weight, k.Paper, alpha)
			}
		}
	})
}
