package widget

import (
	"image"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"nishiki/assets"
	"nishiki/internal/lib/scalar"
	"nishiki/render/fonts"
	"nishiki/render/internal/paint"
)

// textCache remembers how lines were measured and broken, because every frame asks for the same ones again.
type textCache struct {
	lines   map[textKey]measuredLine
	breaks  map[textKey][]string
	chinese bool // the lines were measured for Chinese
}

type textKey struct {
	text    string
	sizePx  float64
	widthPx int // this and centred are for breaking into lines
	centred bool
}

type measuredLine struct {
	face                text.Face
	widthPx             float32
	ascentPx, descentPx float64
	final               bool // no font for its letters is still being looked for
}

// mostCached bounds each map of the cache. A full one is emptied.
const mostCached = 4096

func newTextCache() textCache {
	return textCache{lines: map[textKey]measuredLine{}, breaks: map[textKey][]string{}}
}

// followLanguage forgets the lines when Chinese comes or goes, because it draws the same characters in another font.
func (k *Kit) followLanguage() {
	if chinese := fonts.IsChinese(assets.Spoken()); chinese != k.texts.chinese {
		k.texts = newTextCache()
		k.texts.chinese = chinese
	}
}

func remember[V any](cache map[textKey]V, key textKey, value V) {
	if len(cache) >= mostCached {
		clear(cache)
	}
	cache[key] = value
}

// sizePx rounds to half pixels, so that resizing the window does not fill the glyph cache.
func (k *Kit) sizePx(s Style) float64 { return float64(max(scalar.Floor(2*s.Size*k.PerPt+0.5), 1)) / 2 }

func (k *Kit) measureLine(line string, s Style) measuredLine {
	key := textKey{text: line, sizePx: k.sizePx(s)}
	if known, found := k.texts.lines[key]; found {
		return known
	}
	face := k.font.face(line, key.sizePx)
	width, _ := text.Measure(line, face, 0)
	metrics := face.Metrics()
	measured := measuredLine{face, float32(width), metrics.HAscent, metrics.HDescent, k.Lettered(line)}
	if measured.final {
		remember(k.texts.lines, key, measured)
	}
	return measured
}

// Width measures a line.
func (k *Kit) Width(line string, s Style) float32 { return k.measureLine(line, s).widthPx / k.PerPt }

// fitSlack is by how much a line may be wider than its place, to allow for rounding.
const fitSlack = 0.5

// Fits reports whether a line is no wider than width.
func (k *Kit) Fits(line string, width float32, s Style) bool {
	return k.Width(line, s) <= width+fitSlack
}

// offset is how far along a line a caret before some rune stands.
func (k *Kit) offset(line []rune, at int, s Style) float32 {
	return float32(text.AdvanceAt(string(line), len(string(line[:at])), k.measureLine(string(line), s).face)) / k.PerPt
}

// CapitalShare is the height of a capital letter, as a share of the font's size.
const CapitalShare = 0.73

// Text sets one line halfway down a rectangle, and ends it with an ellipsis if it is too long.
func (k *Kit) Text(r Rect, line string, s Style) {
	if line == "" || k.Alpha <= 0 || k.clipped && !r.Overlaps(k.clip) {
		return
	}
	measured := k.measureLine(line, s)
	cut := measured.widthPx/k.PerPt > r.W+fitSlack
	if cut {
		const ellipsis = "..." // the font's own ellipsis floats at mid-height
		line = strings.TrimSpace(k.fitting(line, r.W-k.Width(ellipsis, s), s)) + ellipsis
		measured = k.measureLine(line, s)
	}
	width := measured.widthPx / k.PerPt
	left := r.X + (r.W-width)*s.Align
	k.report(Mark{Kind: TextMark, Rect: Rect{left, r.Middle()[1] - s.Size/2, width, s.Size}, Text: line, Cut: cut})

	x := scalar.Floor(left*k.PerPt + 0.5)
	baseline := scalar.Floor((r.Middle()[1]+s.Size*CapitalShare/2)*k.PerPt + 0.5)
	k.setLine(line, measured, image.Pt(x, baseline), s)
}

// weight is how a line is drawn a second time. The font has only a light weight, so that makes it bold, or easier to
// read at small sizes.
type weight struct{ shiftPx, alpha float32 }

func (k *Kit) weightOf(s Style) weight {
	switch sizePx := s.Size * k.PerPt; {
	case s.Bold:
		return weight{shiftPx: max(0.3, 0.028*sizePx), alpha: 1}
	case sizePx < 20:
		return weight{alpha: 0.4}
	default:
		return weight{}
	}
}

// setLine draws a line whose baseline starts at a pixel.
func (k *Kit) setLine(line string, measured measuredLine, start image.Point, s Style) {
	key := stampKey{line: line, sizePx: k.sizePx(s), weight: k.weightOf(s), chinese: k.texts.chinese}
	overhang := 2 + int(key.sizePx/6)
	pixels := image.Rect(-overhang, -int(measured.ascentPx)-2, int(measured.widthPx)+overhang, int(measured.descentPx)+2).Add(start)
	kept := key
	if !measured.final {
		kept = stampKey{}
	}
	k.letter(kept, pixels, s.Color, func(onto *ebiten.Image, offset image.Point, tint ebiten.ColorScale) {
		type description struct {
			stampKey
			final bool
			at    image.Point
			tint  ebiten.ColorScale
		}
		at := start.Add(offset)
		for _, pass := range [...]weight{{alpha: 1}, key.weight} {
			if pass.alpha == 0 {
				continue
			}
			paint.Direct(onto, 4*utf8.RuneCountInString(line), description{key, measured.final, at, tint}, func() {
				var options text.DrawOptions
				options.GeoM.Translate(float64(at.X)+float64(pass.shiftPx), float64(at.Y)-measured.ascentPx)
				options.ColorScale = tint
				options.ColorScale.ScaleAlpha(pass.alpha)
				text.Draw(onto, line, measured.face, &options)
			})
		}
	})
}

// TextOrTip is Text for words of the player's own, which may have any length. If they are cut, a tip has them whole.
func (k *Kit) TextOrTip(r Rect, line string, s Style) {
	if k.Hot(r) && !k.Fits(line, r.W, s) {
		k.Tip(r, line)
	}
	k.Text(r, line, s)
}

// fitting is the longest start of a line that is no wider than width.
func (k *Kit) fitting(line string, width float32, s Style) string {
	runes := []rune(line)
	return string(runes[:sort.Search(len(runes), func(n int) bool { return k.Width(string(runes[:n+1]), s) > width })])
}

// Shrunk is the style at a size at which a line fits a width, but no smaller than some share of its own size.
func (k *Kit) Shrunk(line string, width, least float32, s Style) Style {
	smallest := s.Size * least
	s.Size *= scalar.Clamp(0.97*width/max(k.Width(line, s), 1), least, 1)
	for s.Size > smallest && !k.Fits(line, width, s) { // sizes and letters are rounded to pixels
		s.Size = max(s.Size-0.5/k.PerPt, smallest)
	}
	return s
}
