package picture

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/gametext"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

// PostcardSize is in pixels.
var PostcardSize = image.Pt(1320, 820)

// DrawPostcard fills an image of PostcardSize with a card and its QR code, whose dark modules are opaque. It reports
// whether the card's art was finished. If not, the worker is making it: draw again later.
// Call it outside Draw, after the renderer's Draw or BeginPortraits.
func DrawPostcard(ctx *shell.Context, onto *ebiten.Image, face *c.Face, qr *image.Alpha) (finished bool) {
	const quiet, roomPx = 4, 584 // modules around the code, and pixels for both
	k := ctx.Kit
	k.Aside(onto, 1, func() {
		r := widget.Rect{W: float32(PostcardSize.X), H: float32(PostcardSize.Y)}
		k.Box(r, 0, k.Paper, 1)
		k.Outline(r.Inset(11, 11), 14, 2, k.Gold, 0.7)
		r = r.Inset(24, 24)
		pool := r.CutLeft(640)
		k.Pool(pool, 10, 120, float32(face.Print%50))
		finished = ctx.Painter.DrawAlone(k.Canvas(pool.Inset(0, 10)), face)

		r = r.Inset(24, 0)
		head := r.CutTop(104).Inset(24, 12)
		k.Stamp(head.CutRight(60).Middle(), 60)
		head.CutRight(12)
		k.Text(head.CutTop(46), face.Called(), k.Shrunk(face.Called(), head.W, 0.5, k.Title().Sized(38)))
		k.Text(head, gametext.Title(face), k.Shrunk(gametext.Title(face), head.W, 0.6, k.Small().Sized(23)))

		side := qr.Rect.Dx()
		modulePx := roomPx / (side + 2*quiet)
		place := k.Pixels(widget.Around(r.CutTop(roomPx).Middle(), float32(side*modulePx), float32(side*modulePx)))
		modules := ebiten.NewImageFromImage(qr)
		defer modules.Deallocate()
		var options ebiten.DrawImageOptions
		options.GeoM.Scale(float64(modulePx), float64(modulePx))
		options.GeoM.Translate(float64(place.Min.X), float64(place.Min.Y))
		options.ColorScale.ScaleWithColor(k.Ink.Scale(0.6))
		onto.DrawImage(modules, &options)

		k.Text(r.CutTop(36), assets.Say("trade.postcard"), k.Body().Sized(22).Centred())
		k.Text(r.CutTop(30), face.Print.String(), k.Small().Sized(16).Centred())
	})
	return finished
}
