package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// Rows is one of some equal strips across an image, or the whole image if Count is 1.
type Rows struct {
	Of           *ebiten.Image
	Index, Count int
}

// Whole is all the rows of an image.
func Whole(of *ebiten.Image) Rows { return Rows{Of: of, Count: 1} }

func (r Rows) top() int    { return r.Of.Bounds().Dy() * r.Index / r.Count }
func (r Rows) bottom() int { return r.Of.Bounds().Dy() * (r.Index + 1) / r.Count }

// Bounds is the strip's pixels.
func (r Rows) Bounds() image.Rectangle { return image.Rect(0, r.top(), r.Of.Bounds().Dx(), r.bottom()) }

// Image is the strip. Drawing on it takes the coordinates of the whole image.
func (r Rows) Image() *ebiten.Image {
	if r.Count == 1 {
		return r.Of
	}
	return Part(r.Of, r.Bounds())
}
