package play

import (
	"errors"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/exchange"
	"nishiki/render/ui"
)

// post takes cards to and from other players, and photos to the disk. Whatever is slow runs on a goroutine.
type post struct {
	errands sync.WaitGroup
	outbox  []*c.Face // still to be drawn
	batch   int       // how many there were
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
	w.post.outbox, w.post.batch = append(w.post.outbox, cards...), w.post.batch+len(cards)
}

// Photograph saves the next frame.
func (w *window) Photograph() { w.post.shutter = true }

// develop runs between the garden and the interface.
func (w *window) develop(screen *ebiten.Image) {
	p := &w.post
	if p.shutter {
		picture, path := PixelsOf(screen), filepath.Join(picturesDir(), time.Now().Format("garden-20060102-150405.000")+".png")
		p.shutter = false
		p.errands.Go(func() { w.tellSaved(exchange.WritePNG(path, picture), 1) })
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
	batch, writing := 0, p.writing
	if p.outbox = p.outbox[1:]; len(p.outbox) == 0 {
		p.sheet.Deallocate()
		batch, p.batch, p.sheet = p.batch, 0, nil
	}
	writing <- struct{}{}
	p.errands.Go(func() {
		defer func() { <-writing }()
		_, err := exchange.Save(picturesDir(), &face.Thing, picture)
		if batch > 0 || err != nil {
			w.tellSaved(err, batch)
			w.mixer.Post(c.Sound{Event: "card_export"})
		}
	})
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

// Paste takes in the codes on the clipboard.
func (w *window) Paste() {
	if clipboard.Unsupported {
		w.tell(c.Notice{Text: assets.Say("trade.no_clipboard")})
		return
	}
	w.receive(func(h *exchange.Haul) {
		text, _ := clipboard.ReadAll() // which fails if it is empty
		if h.Bytes(assets.Say("trade.clipboard"), []byte(text)); len(h.Problems) == 1 && errors.Is(h.Problems[0], exchange.ErrNoCode) {
			h.Problems[0] = errors.New(assets.Say("trade.nothing_pasted"))
		}
	})
}

// takeDropped takes in the files and folders that were dropped on the window in this frame.
func (w *window) takeDropped(files fs.FS) {
	if files == nil {
		return
	}
	w.receive(func(h *exchange.Haul) {
		entries, _ := fs.ReadDir(files, ".")
		for _, entry := range entries {
			h.Files(files, entry.Name())
		}
	})
}

// receive reads cards off the render thread. A few go to the hand, and a hoard to storage.
func (w *window) receive(read func(*exchange.Haul)) {
	const handful, mostTold = 12, 4
	life, send := c.LifeTuning.Of(w.Tuning), w.loop.Send
	go func() { // quitting does not wait for it: the files are still there
		var haul exchange.Haul
		if read(&haul); len(haul.Things) > 0 {
			to := c.Hand
			if len(haul.Things) > handful {
				to = c.Storage
			}
			send(c.Receive{Faces: haul.Faces(life), To: to})
			w.mixer.Post(c.Sound{Event: "card_import"})
		}
		for n, problem := range haul.Problems {
			if w.Warn(problem.Error()); n < mostTold {
				w.tell(c.Notice{Text: problem.Error(), Grave: len(haul.Things)+len(haul.Problems) > 1})
			}
		}
		if more := len(haul.Problems) - mostTold; more > 0 {
			w.tell(c.Notice{Text: assets.Count("trade.more_problems", more), Grave: true})
		}
	}()
}
