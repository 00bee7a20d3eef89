package shot

import (
	"cmp"
	"fmt"
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/exchange"
	"nishiki/internal/game/grow"
	"nishiki/internal/play"
	"nishiki/render/ui"
)

// Postcards opens a hidden window, and calls DrawPostcards.
func Postcards(garden play.Garden, name string, faces []*c.Face, take func(*c.Face, *image.RGBA) error) error {
	size := image.Pt(play.MinSide, play.MinSide)
	return inHiddenWindow(size, func(*ebiten.Image) error { return DrawPostcards(garden, name, faces, take) })
}

// DrawPostcards draws the picture by which each card is traded, from a garden of some name. It is nil for a card that
// is too large for a QR code.
func DrawPostcards(garden play.Garden, name string, faces []*c.Face, take func(*c.Face, *image.RGBA) error) error {
	garden.Koi = 1
	return inStudio(Options{Garden: garden, Width: ui.PostcardSize.X, Height: ui.PostcardSize.Y}, func(s *studio) error {
		s.stage.Hold(s.ui.Read)
		for _, face := range faces {
			var picture *image.RGBA
			if s.drawPostcard(s.screen, face, name) == nil {
				picture = s.picture()
			}
			if err := take(face, picture); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *studio) drawPostcard(onto *ebiten.Image, face *c.Face, garden string) error {
	qr, err := exchange.QR(exchange.Code(face.Thing))
	if err != nil {
		return err
	}
	s.renderer.BeginPortraits()
	for ; !s.ui.DrawPostcard(onto, face, garden, "", qr); s.renderer.BeginPortraits() {
		s.pool.Wait()
	}
	return nil
}

// postcard is the scene of a champion's picture, shrunk to fit.
func postcard(s *studio) error {
	thing, err := bred("Hikari", cmp.Or(s.Variety, "Ginrin Kohaku"), 4000, s.newRNG())
	if err != nil {
		return fmt.Errorf("--variety: %w", err)
	}
	thing = withRibbons(thing)
	whole := ebiten.NewImage(ui.PostcardSize.X, ui.PostcardSize.Y)
	defer whole.Deallocate()
	s.stage.Hold(s.ui.Read)
	if err := s.drawPostcard(whole, grow.Face(thing, c.LifeTuning.Of(s.Tuning)), assets.Say("saves.first_name")); err != nil {
		return err
	}
	picture := play.PixelsOf(whole)
	scale := min(float64(s.Width)/float64(ui.PostcardSize.X), float64(s.Height)/float64(ui.PostcardSize.Y))
	size := image.Pt(int(scale*float64(ui.PostcardSize.X)), int(scale*float64(ui.PostcardSize.Y)))
	shrunk := image.NewRGBA(s.screen.Bounds())
	draw.Draw(shrunk, shrunk.Rect, image.NewUniform(picture.At(0, 0)), image.Point{}, draw.Src)
	place := image.Rectangle{Max: size}.Add(shrunk.Rect.Size().Sub(size).Div(2))
	draw.BiLinear.Scale(shrunk, place, picture, picture.Rect, draw.Src, nil)
	s.screen.WritePixels(shrunk.Pix)
	return nil
}
