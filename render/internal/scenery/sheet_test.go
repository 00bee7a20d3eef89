package scenery

import (
	"bytes"
	"testing"

	"nishiki/procgen/model"
)

func TestAPackedSheetLosesNothing(t *testing.T) {
	pix := model.Sheet()
	packed := packSheet(pix)
	if !bytes.Equal(packed.pixels(), pix) {
		t.Error("the pixels changed")
	}
	if len(packed.deflated) > len(pix)/2 {
		t.Errorf("%d bytes were packed into %d", len(pix), len(packed.deflated))
	}
	for texel := range sheetTexels {
		if packed.covers(texel%model.SheetWidthPx, texel/model.SheetWidthPx) != (pix[4*texel] > 64) {
			t.Fatalf("texel %d is caught differently", texel)
		}
	}
}
