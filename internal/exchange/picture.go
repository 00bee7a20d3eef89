package exchange

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	_ "image/jpeg" // each of these registers a format
	_ "image/png"
	"strconv"

	_ "golang.org/x/image/webp" // registers a format

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/exchange/koifarm"
	"nishiki/internal/exchange/qrscan"
)

const maxPixels = 64_000_000

var (
	errTooManyPixels = assets.Refusal("refusals.import.too_many_pixels")
	errNoCard        = assets.Refusal("refusals.import.no_card")
	errUnreadableQR  = assets.Refusal("refusals.import.qr_unreadable")
	errForeignQR     = assets.Refusal("refusals.import.qr_foreign")
	errTooManyMarks  = assets.Refusal("refusals.import.too_many_marks")
	errAnimatedPNG   = assets.Refusal("refusals.import.animated_png")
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
		return assets.Refusal("refusals.import.with_size", errTooManyPixels, header.Width, header.Height)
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
	place := func(at image.Point) string {
		return assets.Say("refusals.place.pixel", name, strconv.Itoa(at.X), strconv.Itoa(at.Y))
	}
	flat, greys := flatten(picture)
	result := qrscan.Scan(greys...)
	codes, missing := reconcile(flat, result.Codes)
	for _, code := range codes {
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
		for _, at := range missing {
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
