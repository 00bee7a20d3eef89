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
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	"github.com/go-text/typesetting/fontscan"
	"github.com/hajimehoshi/ebiten/v2/examples/resources/fonts"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

// family is our own font, and the computer's for letters that ours lacks, since a koi's name may be in any script.
type family struct {
	common   *typeface // our font with only the letters that isCommon accepts
	whole    *typeface // all of it; nil until a line needs it
	letters  font.Cmap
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
	letters, err := lettersOf(fonts.MPlus1pRegular_ttf)
	if err != nil {
		return nil, err
	}
	common, err := newTypeface(subset(fonts.MPlus1pRegular_ttf, letters, isCommon))
	return &family{common: common, letters: letters, asked: map[rune]bool{}, loaded: map[fontscan.Location]bool{}}, err
}

// own is the smaller of our typefaces that can set a line.
func (f *family) own(line string) *typeface {
	if !strings.ContainsFunc(line, func(letter rune) bool { return !isCommon(letter) }) {
		return f.common
	}
	if f.whole == nil {
		f.whole, _ = newTypeface(fonts.MPlus1pRegular_ttf) // the same tables were parsed at the start
	}
	return f.whole
}

// lettersOf reads only which letters a font has, as their outlines take megabytes.
func lettersOf(ttf []byte) (font.Cmap, error) {
	loader, err := opentype.NewLoader(bytes.NewReader(ttf))
	if err != nil {
		return nil, err
	}
	raw, err := loader.RawTable(opentype.MustNewTag("cmap"))
	if err != nil {
		return nil, err
	}
	table, _, err := tables.ParseCmap(raw)
	if err != nil {
		return nil, err
	}
	letters, _, err := font.ProcessCmap(table, tables.FPNone)
	return letters, err
}

// face can set a line, though a letter shows as a box until a font for it has been found.
func (f *family) face(line string, size float64) text.Face {
	own := f.own(line).sized(size)
	foreign := false
	for _, letter := range line {
		if _, has := f.letters.Lookup(letter); !has {
			foreign = true
			if !f.asked[letter] {
				f.asked[letter] = true
				f.wanted = append(f.wanted, letter)
			}
		}
	}
	if !foreign {
		return own
	}
	f.search()
	faces := []text.Face{own}
	for _, source := range f.borrowed {
		faces = append(faces, &text.GoTextFace{Source: source, Size: size})
	}
	all, _ := text.NewMultiFace(faces...) // it refuses only mixed directions
	return all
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
