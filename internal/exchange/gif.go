package exchange

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
)

const maxFrames = 500

// readGIF searches each frame as it is shown. A card that shows in several frames counts once.
func (h *Importer) readGIF(name string, data []byte, screen image.Rectangle) error {
	// The library unpacks all frames at once, so the file is cut down to the limit first.
	const trailer = 0x3b
	ends, whole := frameEnds(data)
	pixels := max(screen.Dx()*screen.Dy(), 1)
	count := min(len(ends), maxFrames, maxPixels/pixels)
	if count > 0 {
		data = append(slices.Clone(data[:ends[count-1]]), trailer)
	}
	if err := h.zip.takePixels(count * pixels); err != nil {
		return err
	}
	film, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		return damaged("gif", err)
	}
	seen := h.searchFrames(name, film, screen)
	switch {
	case count < len(ends):
		return assets.Refusal("refusals.import.too_many_frames", count, len(ends), maxFrames)
	case !whole:
		return damaged("gif", assets.Refusal("refusals.import.frames_cut", count))
	case !seen:
		return errNoCard
	default:
		return nil
	}
}

func (h *Importer) searchFrames(name string, film *gif.GIF, screen image.Rectangle) (seen bool) {
	canvas, taken := image.NewRGBA(screen), map[string]bool{}
	for i, frame := range film.Image {
		before := slices.Clone(canvas.Pix)
		draw.Draw(canvas, frame.Rect, frame, frame.Rect.Min, draw.Over)
		where := name
		if len(film.Image) > 1 {
			where = fmt.Sprintf("%s, frame %d", name, i+1)
		}
		var found Importer
		seen = found.search(where, canvas) || seen
		h.Problems = append(h.Problems, found.Problems...)
		h.Things = append(h.Things, slices.DeleteFunc(found.Things, func(t c.Thing) bool {
			again := taken[Code(t)]
			taken[Code(t)] = true
			return again
		})...)
		switch film.Disposal[i] {
		case gif.DisposalBackground:
			draw.Draw(canvas, frame.Rect, image.Transparent, image.Point{}, draw.Src)
		case gif.DisposalPrevious:
			canvas.Pix = before
		}
	}
	return seen
}

// frameEnds walks over the blocks of a GIF with a valid header, and lists the offset after each complete frame. whole
// is true if the file ends correctly.
func frameEnds(data []byte) (ends []int, whole bool) {
	const (
		headerBytes, descriptorBytes = 13, 10
		extension, frame, trailer    = 0x21, 0x2c, 0x3b
	)
	at := headerBytes + paletteBytes(data[10])
	for at < len(data) {
		block := data[at]
		switch {
		case block == extension:
			at += 2
		case block == frame && at+descriptorBytes <= len(data):
			at += descriptorBytes + paletteBytes(data[at+descriptorBytes-1]) + 1
		default:
			return ends, block == trailer
		}
		for at < len(data) && data[at] != 0 { // each piece starts with its length
			at += 1 + int(data[at])
		}
		at++
		if block == frame && at <= len(data) {
			ends = append(ends, at)
		}
	}
	return ends, at == len(data) // many programs leave the trailer out
}

func paletteBytes(flags byte) int {
	if flags&0x80 == 0 {
		return 0
	}
	return 3 << (flags&7 + 1)
}
