package exchange

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/lib/names"
	"nishiki/procgen/koicode"
)

// maxFileBytes is the most that is read of a file.
const maxFileBytes = 64 << 20

var errFileTooLarge = errors.New("larger than 64 MiB")

// ErrNoCode is the problem with data that is no picture, and has nothing like a code in it.
var ErrNoCode = errors.New("no card in it: it is not text with a card's code, a zip file, or a PNG, JPEG, WebP, GIF or BMP picture")

// Haul gathers the cards in some files or text. Everything that it sees ends up as a thing or as a problem.
type Haul struct {
	Things   []c.Thing
	Problems []error // each begins with the name of its file
	// Progress, if not nil, hears the share of a call's files that have been read.
	Progress func(share float64)
	// Stop, once it is closed, leaves the remaining files unread. Each is then a problem.
	Stop <-chan struct{}

	zip *zipAllowance // nil unless a zip file is being read
}

// Reader reads a stream to its end, and then does as Bytes.
func (h *Haul) Reader(name string, from io.Reader) {
	data, err := io.ReadAll(io.LimitReader(from, maxFileBytes+1))
	if err != nil {
		h.Refuse(name, err)
		return
	}
	h.Bytes(name, data)
}

// Bytes reads a picture, a zip file, or text with codes in it. What it is called plays no part.
func (h *Haul) Bytes(name string, data []byte) {
	if len(data) > maxFileBytes {
		h.Refuse(name, errFileTooLarge)
		return
	}
	if isZip(data) {
		h.readZip(name, data)
		return
	}
	switch err := h.readPicture(name, data); {
	case errors.Is(err, image.ErrFormat):
		h.readText(name, data)
	case err != nil:
		h.Refuse(name, err)
	}
}

func (h *Haul) readText(name string, data []byte) {
	text, err := io.ReadAll(transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(transform.Nop)))
	if err != nil {
		h.Refuse(name, err)
		return
	}
	count := h.addCodes(string(text), func(line int) string { return fmt.Sprintf("%s, line %d", name, line) })
	// Codes may show through in such a file, but whatever is packed in it has not been seen.
	if form := foreignForm(data); form != "" {
		h.Refuse(name, unsupported(form))
	} else if count == 0 {
		h.Refuse(name, ErrNoCode)
	}
}

// addCodes takes those in some text, and counts them, damaged ones too.
func (h *Haul) addCodes(text string, where func(line int) string) (count int) {
	for found := range koicode.Scan(text) {
		count++
		if found.Err != nil {
			h.Refuse(where(found.Line), found.Err)
		} else {
			h.Things = append(h.Things, thingOf(found.Card))
		}
	}
	return count
}

// Refuse notes a problem. The name is made safe to show.
func (h *Haul) Refuse(name string, err error) {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	h.Problems = append(h.Problems, fmt.Errorf("%s: %w", names.Printable(name), err))
}

var errStopped = errors.New("not read, as the game was closed")

func (h *Haul) stopped() bool {
	select {
	case <-h.Stop:
		return true
	default:
		return false
	}
}

// Faces looks at each thing. For many koi it takes a while.
func (h *Haul) Faces(life *c.Breeding) []*c.Face {
	faces := make([]*c.Face, len(h.Things))
	for i, thing := range h.Things {
		faces[i] = grow.Face(thing, life)
	}
	return faces
}
