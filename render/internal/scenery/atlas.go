package scenery

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/procgen/model"
	"nishiki/render/internal/paint"
)

// Atlas holds the sprite sheet at its top, and the impostors' pictures below. With both in one image, meshes and
// impostors are drawn in one call, in their true order. Any number of painters share it.
type Atlas struct {
	image *ebiten.Image
	racks []shelves
}

// EaselSize is that of the image on which impostors are drawn, before they are copied into the atlas.
var EaselSize = image.Pt(512, 512)

// AtlasSize is the size of a small or a large atlas.
func AtlasSize(large bool) image.Point {
	if large {
		return image.Pt(model.SheetWidthPx, model.SheetHeightPx+1536)
	}
	return image.Pt(model.SheetWidthPx, model.SheetHeightPx+512)
}

// Fit gives the atlas a size. If that is a new one, every impostor is lost.
func (a *Atlas) Fit(size image.Point) {
	const rackPx = 512 // narrow racks give a shelf back sooner
	if a.image != nil && a.image.Bounds().Size() == size {
		return
	}
	a.image = paint.Fit(a.image, paint.Atlas("sprites and impostors"), size.X, size.Y)
	paint.Part(a.image, image.Rect(0, 0, model.SheetWidthPx, model.SheetHeightPx)).WritePixels(sheet().pixels())
	a.racks = a.racks[:0]
	for left := 0; left < size.X; left += rackPx {
		a.racks = append(a.racks, newShelves(image.Rect(left, model.SheetHeightPx, left+rackPx, size.Y)))
	}
}

// Image is the atlas itself.
func (a *Atlas) Image() *ebiten.Image { return a.image }

// roomPx is the area that impostors may take.
func (a *Atlas) roomPx() (area int) {
	for _, rack := range a.racks {
		area += rack.area.Dx() * rack.area.Dy()
	}
	return area
}

func (a *Atlas) allocate(size image.Point) (cell image.Rectangle) {
	for i := 0; i < len(a.racks) && cell.Empty(); i++ {
		cell = a.racks[i].allocate(size)
	}
	return cell
}

func (a *Atlas) release(cell image.Rectangle) {
	for i := range a.racks {
		if a.racks[i].release(cell) {
			return
		}
	}
}
