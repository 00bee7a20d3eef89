package render

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/render/internal/paint"
)

// placeUnderwater gives the underwater pass its target for a frame. That is a corner of a larger image, if one is idle
// from then until the water is drawn: the frame under a scaled picture, or the fine leaves. Estimate must agree with it.
func (r *Renderer) placeUnderwater(screen *ebiten.Image, size image.Point) {
	corner := image.Rectangle{Max: size}
	var host *ebiten.Image
	switch {
	case r.ScaleLate && r.scaled.Target != nil && corner.In(screen.Bounds()):
		host = screen
	case !r.scaled.HasRoom(): // else the target must outlast the frame
		host = r.leaves
	}
	if r.underwater != nil && r.underwater.Bounds() == corner && host == r.underwaterHost {
		return
	}
	if r.underwaterHost == nil {
		paint.Free(r.underwater)
	}
	r.underwaterHost, r.bedKept = host, false
	if host == nil {
		r.underwater = paint.NewTarget(paint.Target("underwater"), size.X, size.Y)
	} else {
		r.underwater = paint.Part(host, corner)
	}
}
