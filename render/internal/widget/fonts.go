package widget

import (
	"bytes"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/hajimehoshi/ebiten/v2/text/v2"

	"nishiki/assets"
	"nishiki/render/fonts"
)

// family is our own fonts, and the computer's for letters that ours lack, since a koi's name may be in any script.
type family struct {
	common   *typeface // our font with only the letters that isCommon accepts
	whole    *typeface // all of it; nil until a line needs it
	chinese  *typeface // nil until a line needs it
	borrowed []*text.GoTextFaceSource

	asked  map[rune]bool
	wanted []rune
	found  chan []*text.GoTextFaceSource // not nil during a search
	loaded map[fontscan.Location]bool    // only the search uses it
}

// typeface is one font in every size.
type typeface struct {
	source *text.GoTextFaceSource
	faces  map[float64]*text.GoTextFace
}

func newTypeface(ttf []byte) (*typeface, error) {
	source, err := text.NewGoTextFaceSource(bytes.NewReader(ttf))
	return &typeface{source, map[float64]*text.GoTextFace{}}, err
}

func (t *typeface) sized(size float64) *text.GoTextFace {
	if t.faces[size] == nil {
		t.faces[size] = &text.GoTextFace{Source: t.source, Size: size}
	}
	return t.faces[size]
}

// isCommon accepts all letters but kanji, other than those of the game's seals. Their outlines take 5 MiB once parsed.
func isCommon(letter rune) bool {
	return !unicode.Is(unicode.Han, letter) || strings.ContainsRune("錦鯉卵草石客", letter)
}

func newFamily() (*family, error) {
	common, err := newTypeface(subset(fonts.Main.Data, fonts.Main.Letters(), isCommon))
	return &family{common: common, asked: map[rune]bool{}, loaded: map[fontscan.Location]bool{}}, err
}

// own is the smaller of our typefaces that can set a line.
func (f *family) own(line string) *typeface {
	if !strings.ContainsFunc(line, func(letter rune) bool { return !isCommon(letter) }) {
		return f.common
	}
	if f.whole == nil {
		f.whole, _ = newTypeface(fonts.Main.Data) // the same tables were parsed at the start
	}
	return f.whole
}

// face can set a line, though a letter shows as a box until a font for it has been found.
func (f *family) face(line string, size float64) text.Face {
	var sources []*typeface
	chinese := isChinese(line)
	if chinese {
		sources = append(sources, f.chineseFace())
		line = strings.Map(func(letter rune) rune {
			if fonts.Chinese.Has(letter) {
				return -1
			}
			return letter
		}, line)
	}
	sources = append(sources, f.own(line))
	foreign := f.askFor(line)
	if !chinese && !foreign {
		return sources[0].sized(size)
	}
	var faces []text.Face
	for _, source := range sources {
		faces = append(faces, source.sized(size))
	}
	if foreign {
		f.search()
		for _, source := range f.borrowed {
			faces = append(faces, &text.GoTextFace{Source: source, Size: size})
		}
	}
	all, _ := text.NewMultiFace(faces...) // it refuses only mixed directions
	return all
}

// isChinese reports whether a line takes its characters from the Chinese font. In another language it does so if only
// that font has one of them.
func isChinese(line string) bool {
	spoken := fonts.IsChinese(assets.Spoken())
	return strings.ContainsFunc(line, func(letter rune) bool {
		return letter > unicode.MaxLatin1 && (spoken || !fonts.Main.Has(letter)) && fonts.Chinese.Has(letter)
	})
}

func (f *family) chineseFace() *typeface {
	if f.chinese == nil {
		f.chinese, _ = newTypeface(fonts.Chinese.Data) // a test reads it
	}
	return f.chinese
}

// askFor notes the letters that our main font lacks, for the next search. It reports whether there are any.
func (f *family) askFor(line string) (foreign bool) {
	for _, letter := range line {
		if fonts.Main.Has(letter) {
			continue
		}
		foreign = true
		if !f.asked[letter] {
			f.asked[letter] = true
			f.wanted = append(f.wanted, letter)
		}
	}
	return foreign
}

// search looks through the computer's fonts off the render thread, as the first time may take seconds.
func (f *family) search() {
	select {
	case sources := <-f.found:
		f.borrowed = append(f.borrowed, sources...)
		f.found = nil
	default:
	}
	if f.found == nil && len(f.wanted) > 0 {
		wanted := f.wanted
		found := make(chan []*text.GoTextFaceSource, 1)
		f.wanted, f.found = nil, found
		go func() { found <- f.borrow(wanted) }()
	}
}

// borrow loads a plain font for each letter. Where there is none, or it cannot be read, the letter stays a box.
func (f *family) borrow(letters []rune) (sources []*text.GoTextFaceSource) {
	cache, _ := os.UserCacheDir()
	installed, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), filepath.Join(cache, "nishiki"))
	for _, letter := range letters {
		fit := slices.DeleteFunc(slices.Clone(installed), func(one fontscan.Footprint) bool { return !one.Runes.Contains(letter) })
		if len(fit) == 0 || slices.ContainsFunc(fit, func(one fontscan.Footprint) bool { return f.loaded[one.Location] }) {
			continue
		}
		at := fit[max(0, slices.IndexFunc(fit, func(one fontscan.Footprint) bool {
			return one.Aspect.Style == font.StyleNormal && one.Aspect.Weight == font.WeightNormal
		}))].Location
		file, _ := os.ReadFile(at.File)
		if collection, err := text.NewGoTextFaceSourcesFromCollection(bytes.NewReader(file)); err == nil &&
			int(at.Index) < len(collection) {
			f.loaded[at] = true
			sources = append(sources, collection[at.Index])
		}
	}
	return sources
}
