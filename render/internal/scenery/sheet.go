package scenery

import (
	"bytes"
	"compress/flate"
	"io"
	"sync"

	"nishiki/procgen/model"
)

const sheetTexels = model.SheetWidthPx * model.SheetHeightPx

// packedSheet is the sprite sheet in little memory. Its pixels are needed only when an atlas is made.
type packedSheet struct {
	deflated []byte                // each texel as its difference from the one before, which is mostly small
	covered  [sheetTexels / 8]byte // a bit for each texel
}

var sheet = sync.OnceValue(func() *packedSheet { return packSheet(model.Sheet()) })

// DrawSheetEarly starts to draw the sprites on other threads, so that the first Fit waits less.
func DrawSheetEarly() { go sheet() }

// packSheet and pixels ignore errors, as they read and write only memory.
func packSheet(pix []byte) *packedSheet {
	differences := bytes.Clone(pix)
	for i, before := range pix[:len(pix)-4] {
		differences[i+4] -= before
	}
	var deflated bytes.Buffer
	writer, _ := flate.NewWriter(&deflated, flate.BestSpeed)
	_, _ = writer.Write(differences)
	_ = writer.Close()
	s := &packedSheet{deflated: bytes.Clone(deflated.Bytes())}
	for texel := range sheetTexels {
		// A little outside a leaf still counts, or thin ones could not be caught.
		if pix[4*texel] > 64 {
			s.covered[texel/8] |= 1 << (texel % 8)
		}
	}
	return s
}

func (s *packedSheet) pixels() []byte {
	pix := make([]byte, 4*sheetTexels)
	_, _ = io.ReadFull(flate.NewReader(bytes.NewReader(s.deflated)), pix)
	for i := 4; i < len(pix); i++ {
		pix[i] += pix[i-4]
	}
	return pix
}

// covers reports whether a click on a texel catches its sprite.
func (s *packedSheet) covers(x, y int) bool {
	texel := y*model.SheetWidthPx + x
	return s.covered[texel/8]&(1<<(texel%8)) != 0
}
