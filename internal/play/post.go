package play

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/exchange"
	"nishiki/render/ui"
)

// post takes cards to other players, and photos to the disk. Whatever is slow runs on a goroutine.
type post struct {
	errands errands
	outbox  []*c.Face    // still to be drawn
	saved   atomic.Int32 // of this batch
	writing chan struct{}
	sheet   *ebiten.Image
	shutter bool
}

// picturesDir is where exported cards and photos go.
func picturesDir() string {
	home, _ := os.UserHomeDir() // with none, it is in the working folder
	return filepath.Join(home, "Pictures", "Nishiki")
}

// Export writes a picture of each card, one a frame.
func (w *window) Export(cards []*c.Face) {
	w.post.outbox = append(w.post.outbox, cards...)
}

// Photograph saves the next frame.
func (w *window) Photograph() { w.post.shutter = true }

// develop runs between the garden and the interface.
func (w *window) develop(screen *ebiten.Image) {
	p := &w.post
	if p.shutter {
		picture, taken := PixelsOf(screen), time.Now()
		p.shutter = false
		p.errands.Go(func() {
			_, err := exchange.SavePhoto(picturesDir(), taken, picture)
			w.tellSaved(err, 1)
		})
	}
	if len(p.outbox) == 0 || len(p.writing) > 0 {
		return
	}
	if p.sheet == nil {
		p.sheet, p.writing = ebiten.NewImage(ui.PostcardSize.X, ui.PostcardSize.Y), make(chan struct{}, 1)
	}
	var picture *image.RGBA
	face := p.outbox[0]
	if qr, err := exchange.QR(exchange.Code(face.Thing)); err != nil {
		w.tell(c.Notice{Text: assets.Say("trade.too_large", face.Called())})
	} else if !w.ui.DrawPostcard(p.sheet, face, qr) {
		return
	} else {
		picture = PixelsOf(p.sheet)
	}
	p.outbox = p.outbox[1:]
	last, writing := len(p.outbox) == 0, p.writing
	if last {
		p.sheet.Deallocate()
		p.sheet = nil
	}
	writing <- struct{}{}
	p.errands.Go(func() {
		defer func() { <-writing }()
		w.saveCard(face, picture, last)
	})
}

// saveCard tells of each failure, and after the last card of a batch how many were saved.
func (w *window) saveCard(face *c.Face, picture *image.RGBA, last bool) {
	_, err := exchange.Save(picturesDir(), &face.Thing, picture)
	if err != nil {
		w.tellSaved(err, 0)
	} else {
		w.post.saved.Add(1)
	}
	if !last {
		return
	}
	count := w.post.saved.Swap(0)
	if count > 0 {
		w.tellSaved(nil, int(count))
		w.mixer.Post(c.Sound{Event: "card_export"})
	}
}

// PixelsOf reads an image back from the graphics card.
func PixelsOf(from *ebiten.Image) *image.RGBA {
	picture := image.NewRGBA(from.Bounds())
	from.ReadPixels(picture.Pix)
	return picture
}

func (w *window) tellSaved(err error, count int) {
	if err != nil {
		w.tell(c.Notice{Text: assets.Say("trade.not_saved", err.Error()), Grave: true})
	} else {
		w.tell(c.Notice{Text: assets.Count("trade.saved", count, picturesDir())})
	}
}

// Copy puts cards' codes on the clipboard.
func (w *window) Copy(cards []*c.Face) {
	w.post.errands.Go(func() {
		codes := make([]string, len(cards))
		for n, face := range cards {
			codes[n] = exchange.Code(face.Thing)
		}
		if clipboard.WriteAll(strings.Join(codes, "\n")) != nil {
			w.tell(c.Notice{Text: assets.Say("trade.no_clipboard")})
			return
		}
		w.tell(c.Notice{Text: assets.Count("trade.copied", len(cards))})
		w.mixer.Post(c.Sound{Event: "card_export"})
	})
}
