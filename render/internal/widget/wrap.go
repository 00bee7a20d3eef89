package widget

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
)

// Wrap breaks text into lines where Unicode allows a break, and a typesetter would make one. A word that is too long for
// a line is broken between characters. The result is shared, so do not change it.
func (k *Kit) Wrap(words string, width float32, s Style) []string {
	key := textKey{text: words, sizePx: k.sizePx(s), widthPx: int(width * k.PerPt), centred: s == s.Centred()}
	if lines, found := k.texts.breaks[key]; found {
		return lines
	}
	lines := breakLines(words, key.centred, func(line string) bool {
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

// breakLines leaves no scrap on a paragraph's last line. If even is true, it makes the last two lines about equally long.
func breakLines(words string, even bool, fits func(line string) bool) (lines []string) {
	for _, paragraph := range paragraphsOf(words) {
		b := lineBreaker{fits: fits}
		for _, group := range paragraph {
			b.addGroup(group)
		}
		b.lengthenLastLine(even)
		for _, line := range b.lines {
			if joined(line) != "" {
				lines = append(lines, joined(line))
			}
		}
	}
	return lines
}

// paragraphsOf cuts text wherever Unicode allows a break, and groups the pieces that read better on one line.
func paragraphsOf(words string) (paragraphs [][][]string) {
	runes := []rune(words)
	var all segmenter.Segmenter
	all.Init(runes)
	var groups [][]string
	for pieces := all.LineIterator(); pieces.Next(); {
		piece := pieces.Line()
		if len(groups) == 0 || !belongTogether(runes[:piece.Offset], runes[piece.Offset:]) {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], string(piece.Text))
		if piece.IsMandatoryBreak { // so is the end of the text
			paragraphs = append(paragraphs, groups)
			groups = nil
		}
	}
	return paragraphs
}

// lineBreaker fills one line after another with parts that must not be broken.
type lineBreaker struct {
	fits    func(line string) bool
	lines   [][]string
	cutWord bool // a word was broken between characters
}

func (b *lineBreaker) addGroup(pieces []string) {
	if b.fits(joined(pieces)) {
		b.add(strings.Join(pieces, ""))
		return
	}
	for _, piece := range pieces {
		if b.fits(trimEnd(piece)) {
			b.add(piece)
		} else {
			b.addCharacters(piece)
		}
	}
}

func (b *lineBreaker) add(part string) {
	last := len(b.lines) - 1
	if last < 0 || !b.fits(joined(append(b.lines[last], part))) {
		b.lines = append(b.lines, nil)
		last++
	}
	b.lines[last] = append(b.lines[last], part)
}

func (b *lineBreaker) addCharacters(word string) {
	b.cutWord = true
	b.lines = append(b.lines, nil)
	var characters segmenter.Segmenter
	characters.Init([]rune(word))
	for each := characters.GraphemeIterator(); each.Next(); {
		b.add(string(each.Grapheme().Text))
	}
}

// lengthenLastLine moves parts down from the line before, as long as that stays the longer one.
func (b *lineBreaker) lengthenLastLine(even bool) {
	if len(b.lines) < 2 || b.cutWord {
		return
	}
	before, last := &b.lines[len(b.lines)-2], &b.lines[len(b.lines)-1]
	for len(*before) > 1 && (even || isScrap(joined(*last))) {
		kept := (*before)[:len(*before)-1]
		longer := slices.Concat((*before)[len(kept):], *last)
		if !b.fits(joined(longer)) || utf8.RuneCountInString(joined(kept)) < utf8.RuneCountInString(joined(longer)) {
			return
		}
		*before, *last = kept, longer
	}
}

func joined(parts []string) string { return trimEnd(strings.Join(parts, "")) }

func trimEnd(line string) string { return strings.TrimRightFunc(line, unicode.IsSpace) }
