package exchange

import (
	"errors"
	"image"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/multi/qrcode"
	qr "github.com/piglig/go-qr"
	"golang.org/x/image/draw"
)

// sturdiestVersion has 65 modules a side, which on a card's picture are 8 pixels each. Smaller ones do not survive
// being halved and then saved as a JPEG.
const sturdiestVersion = 12

// ErrTooLarge is the error for a code that only text can carry.
var ErrTooLarge = errors.New("too large for a sturdy QR code")

// QR gives the modules of a code's QR symbol, a pixel each and with no margin. The dark ones are opaque.
func QR(code string) (*image.Alpha, error) {
	segments, err := qr.MakeSegments(code)
	if err != nil {
		return nil, err
	}
	// The level of correction is raised as far as that takes no more modules. The encoder chooses the mask.
	symbol, err := qr.EncodeSegments(segments, qr.Medium, qr.MinVersion, sturdiestVersion, -1, true)
	if errors.Is(err, qr.ErrDataTooLong) {
		return nil, ErrTooLarge
	} else if err != nil {
		return nil, err
	}
	side := symbol.Size()
	modules := image.NewAlpha(image.Rect(0, 0, side, side))
	for i := range modules.Pix {
		if symbol.Module(i%side, i/side) {
			modules.Pix[i] = 255
		}
	}
	return modules, nil
}

// readQR gives the text of each QR code in a picture. The reader is easily misled by blur, or by data that looks like
// a corner, and seldom twice alike: so it tries other sizes until one works.
func readQR(picture *image.RGBA) []string {
	for _, scale := range [...]float64{1, 2, 0.5, 1.4, 0.7, 0.25} {
		size := image.Pt(int(scale*float64(picture.Rect.Dx())), int(scale*float64(picture.Rect.Dy())))
		if size.X*size.Y > searchPixels || min(size.X, size.Y) < 40 {
			continue
		}
		scaled := picture
		if scale != 1 {
			scaled = image.NewRGBA(image.Rectangle{Max: size})
			draw.ApproxBiLinear.Scale(scaled, scaled.Rect, picture, picture.Rect, draw.Src, nil)
		}
		if texts := readQRAsItIs(scaled); len(texts) > 0 {
			return texts
		}
	}
	return nil
}

func readQRAsItIs(picture *image.RGBA) (texts []string) {
	size := picture.Rect.Size()
	grey := make([]byte, size.X*size.Y)
	for i := range grey {
		pixel := picture.Pix[4*i:]
		grey[i] = byte((77*int(pixel[0]) + 150*int(pixel[1]) + 29*int(pixel[2])) >> 8)
	}
	source, err := gozxing.NewPlanarYUVLuminanceSource(grey, size.X, size.Y, 0, 0, size.X, size.Y, false)
	if err != nil {
		return nil
	}
	bitmap, err := gozxing.NewBinaryBitmap(gozxing.NewHybridBinarizer(source))
	if err != nil {
		return nil
	}
	// An error says only that there are no more.
	results, _ := qrcode.NewQRCodeMultiReader().DecodeMultiple(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true})
	for _, result := range results {
		texts = append(texts, result.GetText())
	}
	return texts
}
