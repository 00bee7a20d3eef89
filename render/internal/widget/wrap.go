package widget

import (
	"strings"
	"unicode"

	"github.com/go-text/typesetting/segmenter"
)

// Wrap breaks text into lines where Unicode allows a break. A word that is too long for a line is broken between
// characters. The result is shared, so do not change it.
func (k *Kit) Wrap(words string, width float32, s Style) []string {
	key := textKey{text: words, sizePx: k.sizePx(s), widthPx: int(width * k.PerPt)}
	if lines, found := k.texts.breaks[key]; found {
		return lines
	}
	lines := breakLines(words, func(line string) bool {
		return k.Fits(line, float32(key.widthPx)/k.PerPt, s) || k.Width(line, s) <= width
	})
	if k.Lettered(words) {
		remember(k.texts.breaks, key, lines)
	}
	return lines
}

// WrappedWidth is the width of the longest of the lines that Wrap gives.
func (k *Kit) WrappedWidth(words string, width float32, s Style) (widest float32) {
	for _, line := range k.Wrap(words, width, s) {
		widest = max(widest, k.Width(line, s))
	}
	return widest
}

func breakLines(words string, fits func(line string) bool) []string {
	b := lineBreaker{fits: fits}
	var paragraph segmenter.Segmenter
	paragraph.Init([]rune(words))
	for pieces := paragraph.LineIterator(); pieces.Next(); {
		piece := pieces.Line()
		if fits(trimEnd(string(piece.Text))) {
			b.add(string(piece.Text))
		} else {
			b.addCharacters(piece.Text)
		}
		if piece.IsMandatoryBreak {
			b.endLine()
		}
	}
	b.endLine()
	return b.lines
}

// lineBreaker fills one line after another with pieces that must not be broken.
type lineBreaker struct {
	fits  func(line string) bool
	lines []string
	line  string
}

func (b *lineBreaker) add(piece string) {
	if !b.fits(trimEnd(b.line + piece)) {
		b.endLine()
	}
	b.line += piece
}

func (b *lineBreaker) addCharacters(word []rune) {
	b.endLine()
	var characters segmenter.Segmenter
	characters.Init(word)
	for each := characters.GraphemeIterator(); each.Next(); {
		b.add(string(each.Grapheme().Text))
	}
}

func (b *lineBreaker) endLine() {
	if line := trimEnd(b.line); line != "" {
		b.lines = append(b.lines, line)
	}
	b.line = ""
}

func trimEnd(line string) string { return strings.TrimRightFunc(line, unicode.IsSpace) }
