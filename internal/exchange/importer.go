package exchange

import (
	"bytes"
	"errors"
	"image"
	"io"
	"io/fs"
	"strconv"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/lib/names"
	"nishiki/procgen/koicode"
)

// maxFileBytes is the most that is read of a file.
const maxFileBytes = 64 << 20

var errFileTooLarge = assets.Refusal("refusals.import.too_large")

// GardenMagic begins a garden file, which package gardenfile reads.
const GardenMagic = "nishiki garden"

var errWholeGarden = assets.Refusal("refusals.import.whole_garden")

// ErrNoCode is the problem with data that is no picture, and has nothing like a code in it.
var ErrNoCode = assets.Refusal("refusals.import.no_code")

// Importer reads cards from files or text. Every card that it finds ends up in Things or in Problems.
type Importer struct {
	Things   []c.Thing
	Problems []error // each begins with the name of its file
	// Folders has the place in storage of each thing that comes from a whole Koi Farm save, as c.Receive takes it.
	Folders map[c.Fingerprint][]string
	// Progress, if not nil, is called with the share of the files that have been read.
	Progress func(share float64)
	// Stop, once it is closed, leaves the remaining files unread. Each is then a problem.
	Stop <-chan struct{}

	zip *zipBudget // nil unless a zip file is being read
}

// Reader reads a stream to its end, and passes the data to Bytes.
func (h *Importer) Reader(name string, from io.Reader) {
	data, err := io.ReadAll(io.LimitReader(from, maxFileBytes+1))
	if err != nil {
		h.AddProblem(name, err)
		return
	}
	h.Bytes(name, data)
}

// Bytes reads a picture, a zip file, a Koi Farm save, or text with codes or such saves in it. The name does not decide which it is.
func (h *Importer) Bytes(name string, data []byte) {
	if len(data) > maxFileBytes {
		h.AddProblem(name, errFileTooLarge)
		return
	}
	if bytes.HasPrefix(data, []byte(GardenMagic)) {
		h.AddProblem(name, errWholeGarden)
		return
	}
	if h.readSave(name, name, data) { // first, as a save begins with random bytes that may be any format's signature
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
		h.AddProblem(name, err)
	}
}

func (h *Importer) readText(name string, data []byte) {
	text, err := io.ReadAll(transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(transform.Nop)))
	if err != nil {
		h.AddProblem(name, err)
		return
	}
	count := h.takeEncodedSaves(name, text)
	count += h.addCodes(string(text), func(line int) string { return assets.Say("refusals.place.line", name, strconv.Itoa(line)) })
	// Such a file may contain readable codes, but its compressed contents have not been searched.
	if form := unsupportedFormat(data); form != "" {
		h.AddProblem(name, unsupported(form))
	} else if count == 0 {
		h.AddProblem(name, explainNoCard(name, data))
	}
}

// addCodes adds the cards of all codes in a text. It returns the number of codes, including damaged ones.
func (h *Importer) addCodes(text string, where func(line int) string) (count int) {
	for found := range koicode.Scan(text) {
		count++
		if found.Err != nil {
			h.AddProblem(where(found.Line), found.Err)
		} else if thing, err := thingOf(found.Card); err != nil {
			h.AddProblem(where(found.Line), err)
		} else {
			h.Things = append(h.Things, thing)
		}
	}
	return count
}

// AddThings adds the things that another importer has found, without its problems.
func (h *Importer) AddThings(other *Importer) {
	h.Things = append(h.Things, other.Things...)
	for fingerprint, folders := range other.Folders {
		h.fileUnder(fingerprint, folders)
	}
}

// fileUnder gives a thing a place in storage, unless it has one.
func (h *Importer) fileUnder(fingerprint c.Fingerprint, folders []string) {
	if h.Folders == nil {
		h.Folders = map[c.Fingerprint][]string{}
	}
	if h.Folders[fingerprint] == nil {
		h.Folders[fingerprint] = folders
	}
}

// AddProblem records a problem with a file. It escapes control characters in the name.
func (h *Importer) AddProblem(name string, err error) {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	h.Problems = append(h.Problems, assets.Refusal("refusals.about", names.Printable(name), err))
}

var errStopped = assets.Refusal("refusals.import.stopped")

func (h *Importer) stopped() bool {
	select {
	case <-h.Stop:
		return true
	default:
		return false
	}
}

// Faces generates the card face of each thing. That is slow for many koi.
func (h *Importer) Faces(life *c.Breeding) []*c.Face {
	faces := make([]*c.Face, len(h.Things))
	for i, thing := range h.Things {
		faces[i] = grow.Face(thing, life)
	}
	return faces
}
