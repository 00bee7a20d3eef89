package widget

import (
	"strings"
	"time"

	"nishiki/render/internal/input"
)

// TextClipboard is the system's clipboard, for text fields. Neither call waits.
type TextClipboard interface {
	CopyText(text string)
	// PasteText asks for the clipboard's text, which comes once.
	PasteText() <-chan string
}

// pasteWait is how long a frame waits for pasted text, so that it nearly always comes before the next key.
const pasteWait = 100 * time.Millisecond

// useClipboard applies the keys that cut, copy and paste.
func (f *Field) useClipboard(in *input.State, clipboard TextClipboard) {
	if clipboard == nil {
		return
	}
	from, to := f.selection()
	cut := in.Take(input.CutText)
	copied := in.Take(input.CopyText)
	if (cut || copied) && from < to {
		clipboard.CopyText(string(f.runes[from:to]))
	}
	if cut {
		f.replace("")
	}
	if in.Take(input.PasteText) {
		f.pasted = clipboard.PasteText()
		select {
		case text := <-f.pasted:
			f.insertPasted(text)
		case <-time.After(pasteWait):
		}
	}
	select {
	case text := <-f.pasted:
		f.insertPasted(text)
	default:
	}
}

// insertPasted makes one line of a text, and takes as much of it as fits.
func (f *Field) insertPasted(text string) {
	f.pasted = nil
	from, to := f.selection()
	room := max(fieldLimit-len(f.runes)+to-from, 0)
	var letters []rune
	for _, letter := range strings.Trim(text, "\r\n") {
		if len(letters) == room {
			break
		}
		if letter == '\n' || letter == '\t' {
			letter = ' '
		}
		letters = append(letters, letter)
	}
	if len(letters) > 0 {
		f.replace(string(letters))
		f.idleS = 0
	}
}
