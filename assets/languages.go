package assets

import (
	"cmp"
	"io/fs"
	"os"
	"slices"
)

// Language is a folder of phrases.
type Language struct {
	Code string // the folder's name, such as "pt-BR"
	Name string // in the language itself
	Note string // who translated it, in the language itself; empty if it does not say
}

// Spoken is the code of the language that is spoken now.
func Spoken() string { return cmp.Or(currentCatalogue()[languageKey], English) }

// LanguageCodes lists the folders of text: the game's, the mods' and the overrides. English comes first.
func (f Files) LanguageCodes() []string {
	var entries []fs.DirEntry
	for _, layer := range layers() {
		more, _ := fs.ReadDir(layer, "text") // any of them may lack it
		entries = append(entries, more...)
	}
	if f.dir != "" {
		more, _ := os.ReadDir(f.path("text"))
		entries = append(entries, more...)
	}
	var codes []string
	for _, entry := range entries {
		files, _ := f.List("text/"+entry.Name(), ".toml")
		if entry.Name() != English && len(files) > 0 {
			codes = append(codes, entry.Name())
		}
	}
	slices.Sort(codes)
	return slices.Insert(slices.Compact(codes), 0, English)
}

// Languages names each of LanguageCodes. It reads only their files language.toml.
func (f Files) Languages() (all []Language) {
	for _, code := range f.LanguageCodes() {
		own := Catalogue{}
		text, _ := f.Text("text/" + code + "/language.toml")     // a translation need not have one
		_ = scan(code, "language", text, func(s Setting) error { // Catalogue reports what is wrong with it
			own[s.Key] = s.Value
			return nil
		})
		language := Language{Code: code, Name: cmp.Or(own["language.name"], code)}
		if code != English {
			language.Note = own["language.translator"]
		}
		all = append(all, language)
	}
	return all
}
