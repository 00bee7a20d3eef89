package exchange

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/jpeg" // each of these registers a format
	_ "image/png"

	_ "golang.org/x/image/webp" // registers a format

	c "nishiki/components"
	"nishiki/internal/exchange/koifarm"
	"nishiki/internal/exchange/qrscan"
)

const maxPixels = 64_000_000

var (
	errTooManyPixels = errors.New("larger than 64 megapixels")
	errNoCard        = errors.New("no card in the picture: its QR code or Koi Farm ring is missing, cut off or too blurred")
	errUnreadableQR  = errors.New("a QR code cannot be read: it is covered, cut off or too blurred")
	errForeignQR     = errors.New("a QR code is not a card's")
	errTooManyMarks  = errors.New("the picture has too many shapes like a QR code's corners to search it all: crop it to the cards")
	errAnimatedPNG   = errors.New("an animated PNG picture is not supported: only its first frame was read")
)

// readPicture returns what is wrong with the file as a whole. That is image.ErrFormat for data that is no picture.
func (h *Importer) readPicture(name string, data []byte) error {
	header, format, err := image.DecodeConfig(bytes.NewReader(data))
	if errors.Is(err, image.ErrFormat) {
		return err
	}
	if err != nil {
		return explainDecodeError(format, data, err)
	}
	if float64(header.Width)*float64(header.Height) > maxPixels {
		return fmt.Errorf("%w, at %d by %d", errTooManyPixels, header.Width, header.Height)
	}
	if format == "gif" {
		return h.readGIF(name, data, image.Rect(0, 0, header.Width, header.Height))
	}
	if err := h.zip.takePixels(header.Width * header.Height); err != nil {
		return err
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return explainDecodeError(format, data, err)
	}
	seen := h.search(name, picture)
	switch {
	case format == "png" && isAnimatedPNG(data):
		return errAnimatedPNG
	case !seen:
		return errNoCard
	default:
		return nil
	}
}

// search takes every QR code and Koi Farm ring in a picture. It reports whether it saw any, readable or not.
func (h *Importer) search(name string, picture image.Image) (seen bool) {
	before := len(h.Things) + len(h.Problems)
	place := func(at image.Point) string { return fmt.Sprintf("%s, at pixel %d,%d", name, at.X, at.Y) }
	flat, greys := flatten(picture)
	result := qrscan.Scan(greys...)
	for _, code := range result.Codes {
		if !code.Readable {
			h.AddProblem(place(code.At), errUnreadableQR)
			continue
		}
		count := h.addCodes(code.Text, func(int) string { return place(code.At) })
		if count == 0 {
			h.AddProblem(place(code.At), errForeignQR)
		}
	}
	if result.Unfinished {
		h.AddProblem(name, errTooManyMarks)
	} else {
		for _, at := range postcardsWithoutCode(flat, result.Codes) {
			h.AddProblem(place(at), errUnreadableQR)
		}
	}
	for _, ring := range koifarm.Find(flat) {
		if ring.Err != nil {
			h.AddProblem(place(ring.At), ring.Err)
		} else {
			h.Things = append(h.Things, c.KoiThing(ring.Fish.Koi()))
		}
	}
	return len(h.Things)+len(h.Problems) > before
}

// flatten composites a picture on white, in colour and in grey. If it has transparency, there is a second grey version
// on black, because a light code would vanish on white.
func flatten(picture image.Image) (flat *image.RGBA, greys []*image.Gray) {
	flat = image.NewRGBA(image.Rectangle{Max: picture.Bounds().Size()})
	draw.Draw(flat, flat.Rect, picture, picture.Bounds().Min, draw.Src)
	if flat.Opaque() {
		return flat, []*image.Gray{greyOf(flat)}
	}
	onBlack := greyOf(flat) // its colours are multiplied by alpha already
	for at := 0; at < len(flat.Pix); at += 4 {
		pixel := flat.Pix[at : at+4]
		paper := 255 - pixel[3]
		for i := range pixel {
			pixel[i] += paper
		}
	}
	return flat, []*image.Gray{greyOf(flat), onBlack}
}

func greyOf(picture *image.RGBA) *image.Gray {
	grey := image.NewGray(picture.Rect)
	for i := range grey.Pix {
		pixel := picture.Pix[4*i : 4*i+3]
		grey.Pix[i] = byte((77*int(pixel[0]) + 150*int(pixel[1]) + 29*int(pixel[2])) >> 8)
	}
	return grey
}
