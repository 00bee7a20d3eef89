package shot

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/internal/exchange"
	"nishiki/internal/play"
	"nishiki/render/ui"
)

// Postcards opens a hidden window, and calls DrawPostcards.
func Postcards(garden play.Garden, faces []*c.Face, take func(*c.Face, *image.RGBA) error) error {
	return inHiddenWindow(image.Pt(play.MinSide, play.MinSide), func(*ebiten.Image) error { return DrawPostcards(garden, faces, take) })
}

// DrawPostcards draws the picture by which each card is traded. It is nil for one that is too large for a QR code.
func DrawPostcards(garden play.Garden, faces []*c.Face, take func(*c.Face, *image.RGBA) error) error {
	garden.Koi = 1
	return inStudio(Options{Garden: garden, Width: ui.PostcardSize.X, Height: ui.PostcardSize.Y}, func(s *studio) error {
		s.stage.Hold(s.ui.Read)
		for _, face := range faces {
			var picture *image.RGBA
			if qr, err := exchange.QR(exchange.Code(face.Thing)); err == nil {
				s.renderer.BeginPortraits()
				for ; !s.ui.DrawPostcard(s.screen, face, qr); s.renderer.BeginPortraits() {
					s.pool.Wait()
				}
				picture = s.picture()
			}
			if err := take(face, picture); err != nil {
				return err
			}
		}
		return nil
	})
}
