package widget

import (
	"sort"
	"strings"

	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/paint"
)

// Style is how text is set.
type Style struct {
	Size  float32
	Color assets.Color
	Bold  bool
	Align float32 // 0 is left, 0.5 centred and 1 right
}

// Title is for the heading of a sheet.
func (t *Theme) Title() Style { return Style{Size: 22, Color: t.Ink, Bold: true} }

// Heading is for names.
func (t *Theme) Heading() Style { return Style{Size: 16, Color: t.Ink, Bold: true} }

// Body is for most text.
func (t *Theme) Body() Style { return Style{Size: 13.5, Color: t.Ink} }

// Small is for captions.
func (t *Theme) Small() Style { return Style{Size: 12, Color: t.FaintInk} }

// In changes the colour.
func (s Style) In(color assets.Color) Style { s.Color = color; return s }

// Sized changes the size.
func (s Style) Sized(size float32) Style { s.Size = size; return s }

// Strong makes it bold.
func (s Style) Strong() Style { s.Bold = true; return s }

// Centred centres it.
func (s Style) Centred() Style { s.Align = 0.5; return s }

// Flush sets it against the right edge.
func (s Style) Flush() Style { s.Align = 1; return s }

// Line is the height of one line.
func (s Style) Line() float32 { return s.Size * 1.45 }

// face has a size in half pixels, so that resizing the window does not fill the glyph cache.
func (k *Kit) face(line string, s Style) text.Face {
	return k.font.face(line, float64(max(scalar.Floor(2*s.Size*k.PerPt+0.5), 1))/2)
}

// Width measures a line.
func (k *Kit) Width(line string, s Style) float32 {
	width, _ := text.Measure(line, k.face(line, s), 0)
	return float32(width) / k.PerPt
}

// offset is how far along a line a caret before some rune stands.
func (k *Kit) offset(line []rune, at int, s Style) float32 {
	return float32(text.AdvanceAt(string(line), len(string(line[:at])), k.face(string(line), s))) / k.PerPt
}

// Text sets one line halfway down a rectangle, and ends it with an ellipsis if it is too long.
func (k *Kit) Text(r Rect, line string, s Style) {
	if line == "" || k.Alpha <= 0 {
		return
	}
	width := k.Width(line, s)
	if width > r.W+0.5 {
		line = strings.TrimSpace(k.fitting(line, r.W-k.Width("...", s), s)) + "..." // the font's own ellipsis floats at mid-height
		width = k.Width(line, s)
	}
	const capitalShare = 0.73 // of the font's size
	face := k.face(line, s)
	x := scalar.Floor((r.X+(r.W-width)*s.Align)*k.PerPt + 0.5)
	baseline := scalar.Floor((r.Middle()[1]+s.Size*capitalShare/2)*k.PerPt + 0.5)
	strike := func(shiftPx, alpha float32) {
		var options text.DrawOptions
		options.GeoM.Translate(float64(x)+float64(shiftPx), float64(baseline)-face.Metrics().HAscent)
		options.ColorScale.ScaleWithColor(s.Color)
		options.ColorScale.ScaleAlpha(alpha * k.Alpha)
		paint.Count(4 * len(line))
		text.Draw(k.onto, line, face, &options)
	}
	strike(0, 1)
	// The family has one weight, and a light one: a second strike gives it a bold, and body at small sizes.
	if s.Bold {
		strike(max(0.3, 0.028*s.Size*k.PerPt), 1)
	} else if s.Size*k.PerPt < 20 {
		strike(0, 0.4)
	}
}

// fitting is the longest start of a line that is no wider than width.
func (k *Kit) fitting(line string, width float32, s Style) string {
	runes := []rune(line)
	return string(runes[:sort.Search(len(runes), func(n int) bool { return k.Width(string(runes[:n+1]), s) > width })])
}

// Shrunk is the style at a size at which a line fits a width, but no smaller than some share of its own.
func (k *Kit) Shrunk(line string, width, least float32, s Style) Style {
	return s.Sized(s.Size * scalar.Clamp(0.97*width/max(k.Width(line, s), 1), least, 1))
}

// Wrap breaks text into lines, between words where it can.
func (k *Kit) Wrap(words string, width float32, s Style) (lines []string) {
	for words != "" {
		line := words
		if k.Width(line, s) > width+0.5 {
			if line = k.fitting(words, width, s); line == "" {
				return append(lines, words)
			}
			if space := strings.LastIndexByte(words[:min(len(line)+1, len(words))], ' '); space > 0 {
				line = words[:space]
			}
		}
		lines, words = append(lines, line), strings.TrimLeft(words[len(line):], " ")
	}
	return lines
}

// Paragraph sets wrapped text at the top of a rectangle, and cuts off the room that it took.
func (k *Kit) Paragraph(r *Rect, words string, s Style) {
	for _, line := range k.Wrap(words, r.W, s) {
		k.Text(r.CutTop(s.Line()), line, s)
	}
}
