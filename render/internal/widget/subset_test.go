package widget

import (
	"bytes"
	"reflect"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/hajimehoshi/ebiten/v2/examples/resources/fonts"
)

func TestASubsetHasTheSameOutlinesForItsLettersOnly(t *testing.T) {
	whole, err := font.ParseTTF(bytes.NewReader(fonts.MPlus1pRegular_ttf))
	if err != nil {
		t.Fatal(err)
	}
	part, err := font.ParseTTF(bytes.NewReader(subset(fonts.MPlus1pRegular_ttf, whole.Cmap, isCommon)))
	if err != nil {
		t.Fatal(err)
	}
	for all := whole.Cmap.Iter(); all.Next(); {
		letter, glyph := all.Char()
		if isCommon(letter) && !reflect.DeepEqual(part.GlyphData(glyph), whole.GlyphData(glyph)) {
			t.Errorf("%q has another outline", letter)
		}
	}
	moon, _ := whole.Cmap.Lookup('月')
	if reflect.DeepEqual(part.GlyphData(moon), whole.GlyphData(moon)) {
		t.Error("an uncommon letter kept its outline")
	}
}

func TestTheWholeFontIsLoadedForTheFirstLineThatNeedsIt(t *testing.T) {
	f, err := newFamily()
	if err != nil {
		t.Fatal(err)
	}
	plain := f.face("Ginrin 錦", 12)
	if f.whole != nil {
		t.Error("common letters loaded the whole font")
	}
	if f.face("月の光", 12) == plain || f.whole == nil {
		t.Error("uncommon letters are set in the font that lacks them")
	}
}
