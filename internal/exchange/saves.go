package exchange

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"iter"
	"path/filepath"
	"strconv"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/exchange/koifarm"
)

// This file reads whole saves of Koi Farm, as files and in the base64 that its browser version keeps.

// readSave adds the fish of a save, or a problem if it is not whole. It reports false for data that is no save at all.
// slotName may tell which of the game's slots it is.
func (h *Importer) readSave(name, slotName string, data []byte) (isSave bool) {
	all, err := koifarm.ReadSave(data)
	flawed, _ := errors.AsType[*koifarm.SaveError](err)
	switch {
	case flawed != nil && !flawed.Recognised:
		return false
	case flawed != nil:
		h.AddProblem(name, explainFlaw(flawed))
	case len(all) == 0:
		h.AddProblem(name, errors.New(assets.Say("koi_farm.empty")))
	default:
		h.addSavedFish(all, koifarm.LaterSlot(slotName))
	}
	return true
}

// addSavedFish numbers identical fish as twins. Each is then a card of its own, and is the same card in a later save.
func (h *Importer) addSavedFish(all []koifarm.SavedFish, slot string) {
	folder := assets.Say("koi_farm.folder.save")
	if slot != "" {
		folder = assets.Say("koi_farm.folder.slot", slot)
	}
	seen := map[c.Fingerprint]uint32{}
	for _, fish := range all {
		thing := c.KoiThing(fish.Koi())
		first := thing.Fingerprint()
		thing.Twin = seen[first]
		seen[first]++
		h.Things = append(h.Things, thing)
		h.fileUnder(thing.Fingerprint(), []string{folder, assets.Say("koi_farm.folder." + string(fish.Place))})
	}
}

func explainFlaw(flawed *koifarm.SaveError) error {
	switch flawed.Flaw {
	case koifarm.Cut:
		return errors.New(assets.Say("koi_farm.cut"))
	case koifarm.Overlong:
		return errors.New(assets.Say("koi_farm.overlong"))
	default:
		return errors.New(assets.Say("koi_farm.damaged", strconv.Itoa(flawed.At)))
	}
}

// explainNoCard is the problem with a file in which nothing was found. Its name may show that it was meant as a save.
func explainNoCard(name string, data []byte) error {
	switch {
	case !strings.EqualFold(filepath.Ext(name), koifarm.SaveExtension):
		return ErrNoCode
	case filepath.Base(name) == koifarm.TutorialFile:
		return errors.New(assets.Say("koi_farm.tutorial"))
	case len(data) < 2*koifarm.ShortestSave: // a save that is cut any later has a whole fish, and is recognised
		return errors.New(assets.Say("koi_farm.too_short"))
	default:
		return errors.New(assets.Say("koi_farm.foreign"))
	}
}

// takeEncodedSaves reads the saves in a text, and returns their number, including flawed ones.
// It blanks them out, because so many random letters may look like the start of a card's code.
func (h *Importer) takeEncodedSaves(name string, text []byte) (count int) {
	for key, lines := range base64Blocks(text) {
		data, _ := base64.RawStdEncoding.AppendDecode(nil, bytes.Join(lines, nil)) // only a cut can fail, and the rest shows it
		if !h.readSave(name, cmp.Or(key, name), data) {
			continue
		}
		count++
		for _, line := range lines {
			copy(line, bytes.Repeat([]byte{' '}, len(line)))
		}
	}
	return count
}

// The widths at which base64 may be wrapped.
const narrowestLine, widestLine = 32, 160

// base64Blocks finds long runs of base64 without their padding, each on one line or wrapped over lines of one width.
// With each comes the browser's key for it, if that stands before it.
func base64Blocks(text []byte) iter.Seq2[string, [][]byte] {
	return func(yield func(string, [][]byte) bool) {
		var key string
		var lines [][]byte
		endBlock := func() (more bool) {
			more = lines == nil || yield(key, lines)
			key, lines = "", nil
			return more
		}
		for run := range bytes.FieldsFuncSeq(text, isOutsideBase64) {
			if lines != nil && !continuesBlock(lines, run) {
				more := endBlock()
				if !more {
					return
				}
			}
			if lines != nil || len(run) >= narrowestLine {
				lines = append(lines, run)
			} else if bytes.HasPrefix(run, []byte("session")) {
				key = string(run)
			}
		}
		endBlock()
	}
}

// continuesBlock reports whether a run can be the next of some wrapped lines.
func continuesBlock(lines [][]byte, run []byte) bool {
	width := len(lines[0])
	return width <= widestLine && len(lines[len(lines)-1]) == width && len(run) <= width
}

func isOutsideBase64(r rune) bool {
	isLetter := 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
	return !isLetter && (r < '0' || r > '9') && r != '+' && r != '/'
}
