// Package fonts holds the game's own fonts, and knows which letters they have.
package fonts

import (
	"bytes"
	_ "embed" // for the Chinese font
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
	examples "github.com/hajimehoshi/ebiten/v2/examples/resources/fonts"
)

// Font is a font's file.
type Font struct {
	Data []byte
	// Letters reads only which letters it has, as their outlines take megabytes.
	Letters func() font.Cmap
}

var (
	//go:embed chinese.otf
	chinese []byte
	// ChineseLicence is the terms of that font, for releases.
	//go:embed LICENSE
	ChineseLicence string

	// Main is M+ 1p, which has Latin, Cyrillic and Japanese.
	Main = newFont(examples.MPlus1pRegular_ttf)
	// Chinese is the common characters of Noto Sans CJK SC. subset.py makes it.
	Chinese = newFont(chinese)
)

func newFont(data []byte) Font {
	return Font{data, sync.OnceValue(func() font.Cmap {
		letters, err := lettersOf(data)
		if err != nil {
			panic(err) // it is embedded
		}
		return letters
	})}
}

func lettersOf(data []byte) (font.Cmap, error) {
	loader, err := opentype.NewLoader(bytes.NewReader(data))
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

// Has reports whether the font can draw a letter.
func (f Font) Has(letter rune) bool {
	_, has := f.Letters().Lookup(letter)
	return has
}

// IsChinese reports whether a language, such as "zh-Hans", is set in the Chinese font.
func IsChinese(language string) bool { return language == "zh" || strings.HasPrefix(language, "zh-") }

// Undrawable gives the letters of a text that the fonts of a language lack, each once. A Chinese character must be in
// the language's own font, or it would stand out from its neighbours.
func Undrawable(text, language string) (letters string) {
	for _, letter := range text {
		has := Main.Has(letter)
		if IsChinese(language) {
			has = Chinese.Has(letter) || has && !unicode.Is(unicode.Han, letter)
		}
		if !has && letter != '\n' && !strings.ContainsRune(letters, letter) {
			letters += string(letter)
		}
	}
	return letters
}
