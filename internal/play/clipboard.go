package play

import (
	"errors"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/desktop/clipboard"
	"nishiki/internal/exchange"
	"nishiki/procgen/koicode"
)

// Paste imports the files, the codes or the picture on the clipboard.
func (w *window) Paste() {
	onModsPage := w.ui.ShowsMods()
	w.receive(func(h *exchange.Importer) {
		contents, err := readClipboard(h.Stop)
		name := assets.Say("trade.clipboard")
		switch {
		case len(contents.Files) > 0:
			w.readFiles(h, contents.Files, onModsPage)
		case hasCode(contents.Text):
			h.Bytes(name, []byte(contents.Text))
		case contents.Picture != nil:
			h.Bytes(name, contents.Picture)
		case err != nil:
			h.Problems = append(h.Problems, errors.New(assets.Say("desktop.clipboard_failed", err.Error())))
		default:
			readOtherText(h, name, contents.Text)
		}
	})
}

func hasCode(text string) bool {
	for range koicode.Scan(text) {
		return true
	}
	return false
}

// readOtherText gives the importer a text with no code of ours. It may be another game's.
func readOtherText(h *exchange.Importer, name, text string) {
	h.Bytes(name, []byte(text))
	if len(h.Problems) == 1 && errors.Is(h.Problems[0], exchange.ErrNoCode) {
		h.Problems[0] = errors.New(assets.Say("desktop.nothing_pasted"))
	}
}

// readClipboard gives up when stop closes, as the program that holds the clipboard may never answer.
func readClipboard(stop <-chan struct{}) (clipboard.Contents, error) {
	type answer struct {
		clipboard.Contents
		err error
	}
	answered := make(chan answer, 1)
	go func() {
		contents, err := clipboard.Read()
		answered <- answer{contents, err}
	}()
	select {
	case got := <-answered:
		return got.Contents, got.err
	case <-stop:
		return clipboard.Contents{}, nil
	}
}

// Copy puts cards' codes on the clipboard.
func (w *window) Copy(cards []*c.Face) {
	w.exporter.jobs.Go(func() {
		codes := make([]string, len(cards))
		for n, face := range cards {
			codes[n] = exchange.Code(face.Thing)
		}
		if err := clipboard.WriteText(strings.Join(codes, "\n")); err != nil {
			w.tellClipboardFailed(err)
			return
		}
		w.tell(c.Notice{Text: assets.Count("trade.copied", len(cards))})
		w.mixer.Post(c.Sound{Event: "card_export"})
	})
}

// CopyText is for text fields.
func (w *window) CopyText(text string) {
	w.exporter.jobs.Go(func() {
		if err := clipboard.WriteText(text); err != nil {
			w.tellClipboardFailed(err)
		}
	})
}

// PasteText is for text fields.
func (w *window) PasteText() <-chan string {
	answer := make(chan string, 1)
	go func() {
		text, err := clipboard.ReadText()
		if err != nil {
			w.tellClipboardFailed(err)
		}
		answer <- text
	}()
	return answer
}

func (w *window) tellClipboardFailed(why error) {
	w.tell(c.Notice{Text: assets.Say("desktop.clipboard_failed", why.Error())})
}
