package play

import (
	"image"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/desktop/folders"
	"nishiki/internal/exchange"
	"nishiki/render/ui"
)

// exporter writes card pictures and photos to the disk. Slow work runs in the background.
type exporter struct {
	jobs        backgroundJobs
	queue       []postcard   // still to be drawn
	saved       atomic.Int32 // of this batch
	writing     chan struct{}
	cardImage   *ebiten.Image
	photoWanted bool
}

type postcard struct {
	face *c.Face
	note string
}

// picturesDir is where exported cards and photos go.
func picturesDir() string { return filepath.Join(folders.OfUser().Pictures, "Nishiki") }

// Export writes a picture of each card, one a frame.
func (w *window) Export(cards []*c.Face, note string) {
	for _, face := range cards {
		w.exporter.queue = append(w.exporter.queue, postcard{face, note})
	}
}

// Photograph saves the next frame.
func (w *window) Photograph() { w.exporter.photoWanted = true }

// runExports takes a requested photo, and draws the next card to export. It runs after the garden is drawn and before the
// interface.
func (w *window) runExports(screen *ebiten.Image) {
	p := &w.exporter
	if p.photoWanted {
		picture, taken := PixelsOf(screen), time.Now()
		p.photoWanted = false
		p.jobs.Go(func() {
			_, err := exchange.SavePhoto(picturesDir(), taken, picture)
			w.tellSaved(err, 1)
		})
	}
	if len(p.queue) == 0 || len(p.writing) > 0 {
		return
	}
	if p.cardImage == nil {
		p.cardImage = ebiten.NewImage(ui.PostcardSize.X, ui.PostcardSize.Y)
		p.writing = make(chan struct{}, 1)
	}
	var picture *image.RGBA
	face := p.queue[0].face
	if qr, err := exchange.QR(exchange.Code(face.Thing)); err != nil {
		w.tell(c.Notice{Text: assets.Say("trade.too_large", face.Called())})
	} else if !w.ui.DrawPostcard(p.cardImage, face, w.gardenName(), p.queue[0].note, qr) {
		return
	} else {
		picture = PixelsOf(p.cardImage)
	}
	p.queue = p.queue[1:]
	last, writing := len(p.queue) == 0, p.writing
	if last {
		p.cardImage.Deallocate()
		p.cardImage = nil
	}
	writing <- struct{}{}
	p.jobs.Go(func() {
		defer func() { <-writing }()
		w.saveCard(face, picture, last)
	})
}

// gardenName is empty for a garden that is not saved.
func (w *window) gardenName() string {
	if w.keeper == nil {
		return ""
	}
	return w.keeper.Name()
}

// saveCard writes one card. It reports a failure, and after the last card of a batch it reports how many were saved.
func (w *window) saveCard(face *c.Face, picture *image.RGBA, last bool) {
	_, err := exchange.Save(picturesDir(), &face.Thing, picture)
	if err != nil {
		w.tellSaved(err, 0)
	} else {
		w.exporter.saved.Add(1)
	}
	if !last {
		return
	}
	count := w.exporter.saved.Swap(0)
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
		w.tell(c.Notice{Text: assets.Say("trade.not_saved", assets.Explain(err)), Grave: true})
	} else {
		w.tell(c.Notice{Text: assets.Count("trade.saved", count, picturesDir())})
	}
}
