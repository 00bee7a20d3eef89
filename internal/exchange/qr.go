package exchange

import (
	"errors"
	"image"

	qr "github.com/piglig/go-qr"

	"nishiki/assets"
)

// sturdiestVersion has 65 modules a side, which on a card's picture are 8 pixels each. Smaller ones do not survive
// being halved and then saved as a JPEG.
const sturdiestVersion = 12

// ErrTooLarge is the error for a code that only text can carry.
var ErrTooLarge = assets.Refusal("refusals.import.too_large_for_qr")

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
