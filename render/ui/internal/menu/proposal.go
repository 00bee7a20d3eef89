package menu

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	"nishiki/procgen/planting"
	"nishiki/procgen/preview"
	"nishiki/procgen/season"
	"nishiki/render/internal/paint"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/shell"
)

const (
	previewWidthPx, previewHeightPx = 800, 500
	previewAspect                   = float32(previewWidthPx) / previewHeightPx
	thumbnailShrink                 = 5
)

// proposal is a garden that the player could begin, and its picture.
type proposal struct {
	layout planting.Layout
	seeds  []uint64    // those that have been rolled, the present one last
	tile   widget.Rect // where its thumbnail is

	painting           shell.AsyncResult[*image.RGBA]
	fresh              bool // the pictures are of the present seed
	picture, thumbnail *ebiten.Image
}

func (p *proposal) seed() uint64 { return p.seeds[len(p.seeds)-1] }

// show turns to the last of some seeds. The old picture stays, faintly, until the new one is there.
func (p *proposal) show(seeds []uint64) {
	p.seeds = seeds
	p.painting = shell.AsyncResult[*image.RGBA]{}
	p.fresh = false
}

func (p *proposal) forgetPicture() {
	p.show(p.seeds)
	p.picture = paint.Free(p.picture)
	p.thumbnail = paint.Free(p.thumbnail)
}

// paint asks the worker for the picture, and reports whether it is there.
func (p *proposal) paint(ctx *shell.Context) bool {
	if p.fresh {
		return true
	}
	layout, seed, tuning := p.layout, p.seed(), ctx.State.Tuning
	pixels, done := p.painting.Get(ctx, "preview", func() *image.RGBA {
		return preview.Paint(layout.Garden(seed, planting.UsualKoi), season.Spring, image.Pt(previewWidthPx, previewHeightPx), tuning)
	})
	if done {
		p.forgetPicture()
		p.picture, p.thumbnail = upload(pixels), upload(preview.Shrunk(pixels, thumbnailShrink))
		p.fresh = true
	}
	return done
}

func upload(pixels *image.RGBA) *ebiten.Image {
	target := paint.NewTarget(paint.Target("garden previews"), pixels.Rect.Dx(), pixels.Rect.Dy())
	target.WritePixels(pixels.Pix)
	return target
}

func (p *proposal) draw(k *widget.Kit, r widget.Rect, large bool) {
	picture := p.thumbnail
	if large {
		picture = p.picture
	}
	if picture != nil {
		k.Picture(r, picture)
	}
	if !p.fresh {
		k.Box(r, 0, k.PaperShade, 0.75)
	}
	if !p.fresh && large {
		k.Middle(r, func(column *widget.Column) { column.Text(assets.Say("layouts.painting"), k.Body().Centred()) })
	}
	k.Outline(r, 0, 1, k.Gold, 0.6)
}
