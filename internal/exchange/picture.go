package exchange

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	_ "image/gif" // each of these registers a format
	_ "image/jpeg"
	_ "image/png"

	_ "golang.org/x/image/bmp" // registers a format
	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // registers a format

	c "nishiki/components"
	"nishiki/internal/exchange/koifarm"
)

const (
	maxPixels = 64_000_000
	// searchPixels is the most that are searched. It keeps a 5K screenshot whole.
	searchPixels = 16_000_000
)

var (
	errTooManyPixels = errors.New("larger than 64 megapixels")
	errNoCard        = errors.New("no card in the picture: its QR code or Koi Farm ring is missing, cut off or too blurred")
	errForeignQR     = errors.New("the picture's QR code is not a card's")
)

// decodePicture gives an opaque picture of at most searchPixels, or image.ErrFormat for data that is none.
func decodePicture(data []byte) (*image.RGBA, error) {
	header, format, err := image.DecodeConfig(bytes.NewReader(data))
	if errors.Is(err, image.ErrFormat) {
		return nil, err
	}
	if err == nil && float64(header.Width)*float64(header.Height) > maxPixels {
		return nil, fmt.Errorf("%w, at %d by %d", errTooManyPixels, header.Width, header.Height)
	}
	var picture image.Image
	if err == nil {
		picture, _, err = image.Decode(bytes.NewReader(data))
	}
	if err != nil {
		return nil, fmt.Errorf("the %s file is damaged or cut short (%s)", format, err.Error())
	}
	size := picture.Bounds().Size()
	if size.X*size.Y > searchPixels {
		size = size.Add(image.Pt(1, 1)).Div(2)
	}
	flat := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(flat, flat.Rect, image.NewUniform(color.White), image.Point{}, draw.Src) // not a colour: paper under a QR code, never seen
	draw.ApproxBiLinear.Scale(flat, flat.Rect, picture, picture.Bounds(), draw.Over, nil)
	return flat, nil
}

// picture takes the cards in a picture's QR codes, or else the fish in its Koi Farm ring.
func (h *Haul) picture(name string, picture *image.RGBA) {
	texts, count := readQR(picture), 0
	for _, text := range texts {
		count += h.codes(text, func(int) string { return name })
	}
	if count > 0 {
		return
	}
	switch fish, err := koifarm.Read(picture); {
	case err == nil:
		h.Things = append(h.Things, c.KoiThing(fish.Koi()))
	case !errors.Is(err, koifarm.ErrNoRings):
		h.refuse(name, err)
	case len(texts) > 0:
		h.refuse(name, errForeignQR)
	default:
		h.refuse(name, errNoCard)
	}
}
