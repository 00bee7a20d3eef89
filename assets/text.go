package assets

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"nishiki/internal/lib/origin"
)

// English is the language in which every phrase exists.
const English = "en"

// Catalogue holds the phrases that players read. The key cards.made is the line "made" of text/LANGUAGE/cards.toml.
type Catalogue map[string]string

// english is every phrase that the game and its compiled mods have.
func english() (Catalogue, error) {
	if known := englishCache.Load(); known != nil && known.layers == origin.Layers() {
		return known.phrases, known.err
	}
	next := &parsedEnglish{layers: origin.Layers(), phrases: Catalogue{}}
	next.err = Files{}.readPhrases(English, next.phrases, nil)
	englishCache.Store(next)
	return next.phrases, next.err
}

// parsedEnglish is the result of reading the English phrases of some layers.
type parsedEnglish struct {
	layers  *[]origin.Layer
	phrases Catalogue
	err     error
}

var (
	englishCache atomic.Pointer[parsedEnglish]
	// One person reads the screen, so the whole process uses one language.
	current atomic.Pointer[Catalogue]
	edition atomic.Int64

	placeholder = regexp.MustCompile(`\{(\d|n)\}`)
)

// Catalogue reads a language. What it leaves out stays in English.
func (f Files) Catalogue(language string) (Catalogue, error) {
	known, err := english()
	if err != nil {
		return nil, err
	}
	if language == Pseudo {
		phrases, err := f.Catalogue(English)
		return phrases.pseudo(), err
	}
	phrases := maps.Clone(known)
	for _, layer := range slices.Compact([]string{English, language}) {
		if err := f.readPhrases(layer, phrases, known); err != nil {
			return nil, err
		}
	}
	if language != English {
		phrases[languageKey] = language
	}
	return phrases, nil
}

func (f Files) readPhrases(language string, into, known Catalogue) error {
	names, err := f.List("text/"+language, ".toml")
	if err != nil {
		return err
	}
	if len(names) == 0 {
		return fmt.Errorf("text/%s: there is no such language", language)
	}
	for _, name := range names {
		all, err := versions(name)
		if text, missing := f.override(name); missing == nil {
			all = append(all, version{text: text, where: f.path(name)})
		} else if !errors.Is(missing, fs.ErrNotExist) {
			err = missing
		}
		for _, v := range all {
			if err == nil && (known != nil || v.compiled) {
				err = scan(v.where, sectionOf(name), v.text, func(s Setting) error {
					mistake := known.check(s)
					if mistake == nil {
						into[s.Key] = s.Value
					} else if v.where == name { // a mod's change to the English must not cost the player a shipped language
						return nil
					}
					return mistake
				})
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// retired are phrases of an earlier release that the game no longer shows. A translation of that release still has them.
var retired = []string{
	"panels.agreement",
	"panels.cpu",
	"panels.holders",
	"panels.median",
	"panels.pick",
	"panels.plot.figures",
	"panels.slowest_first",
	"panels.whole_tick",
	"trade.no_clipboard",
	"trade.nothing_pasted",
}

// check says why a translated phrase cannot replace the catalogue's own. A nil catalogue accepts any phrase.
func (c Catalogue) check(s Setting) error {
	original, found := c.originalOf(s.Key)
	if c == nil || slices.Contains(retired, s.Key) {
		return nil
	} else if !found {
		return fmt.Errorf("no phrase is called %q; the nearest is %s", s.Key, Nearest(s.Key, slices.Sorted(maps.Keys(c))))
	}
	for _, slot := range placeholder.FindAllString(s.Value, -1) {
		if slot != "{n}" && !strings.Contains(original+c.formsOf(s.Key), slot) {
			return fmt.Errorf("%s has nothing to put in %s", s.Key, slot)
		}
	}
	return nil
}

// Activate makes this the catalogue that Say and Count use, on every thread.
func (c Catalogue) Activate() {
	current.Store(&c)
	edition.Add(1)
}

// Edition changes whenever the words do, as with another language or other units. Key a cache of words by it.
func Edition() int64 { return edition.Load() }

// InEnglish reports whether the game or a compiled mod has a phrase.
func InEnglish(key string) bool {
	phrases, _ := english() // Files.Catalogue reports what is wrong with it
	_, found := phrases[key]
	return found
}

// Say returns a phrase with its {0}, {1} and so on filled in. For an unknown key it returns the key.
func Say(key string, words ...string) string {
	phrases := currentCatalogue()
	return fill(phrases.text(phrases.preferred(key, "")), "", words)
}

// Count is like Say for a phrase about a number, which goes in {n}. The phrase has the forms KEY.one and KEY.other.
// A translation may add .zero, .two, .few and .many.
func Count(key string, n int, words ...string) string {
	phrases := currentCatalogue()
	return fill(phrases.counted(phrases.preferred(key, ".other"), n), strconv.Itoa(n), words)
}

func currentCatalogue() Catalogue {
	if chosen := current.Load(); chosen != nil {
		return *chosen
	}
	phrases, _ := english() // Files.Catalogue reports what is wrong with it
	return phrases
}

// text returns a phrase, or the key if there is none.
func (c Catalogue) text(key string) string {
	if text, found := c[key]; found {
		return text
	}
	return key
}

// fill makes one pass, so that braces in a player's own words stay as they are.
func fill(text, number string, words []string) string {
	if number == "" && len(words) == 0 {
		return text
	}
	return placeholder.ReplaceAllStringFunc(text, func(slot string) string {
		if n := int(slot[1] - '0'); n < len(words) {
			return words[n]
		}
		return number
	})
}
