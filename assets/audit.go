package assets

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// The kinds of Problem.
const (
	MissingPhrase    = "missing"
	MissingForm      = "missing_form"
	UnknownKey       = "unknown_key"
	LostPlaceholder  = "lost_placeholder"
	ExtraPlaceholder = "extra_placeholder"
	MissingGlyph     = "missing_glyph"
	EnglishChanged   = "english_changed"
	BrokenFile       = "broken_file"
)

// Problem is something that a translation lacks or has wrong.
type Problem struct {
	Kind    string `json:"kind"`
	Key     string `json:"key"`     // empty for a broken file
	Detail  string `json:"detail"`  // may be empty
	English string `json:"english"` // empty if there is none
}

// Translation is a language's own phrases, beside the English ones. Unlike Catalogue, it is read in spite of mistakes.
type Translation struct {
	Code    string
	Phrases Catalogue
	English Catalogue

	files  Files
	broken []error
}

// Translation reads a language. One that has no folder yet lacks every phrase.
func (f Files) Translation(code string) *Translation {
	t := &Translation{Code: code, files: f}
	t.English = t.read(English)
	t.Phrases = t.English
	if code != English {
		t.Phrases = t.read(code)
	}
	return t
}

// read takes a language that the folder of overrides has from there alone, so that a phrase deleted there is missed.
func (t *Translation) read(code string) Catalogue {
	names, err := t.files.List("text/"+code, ".toml")
	t.broken = append(t.broken, err)
	overridden := code != English && slices.ContainsFunc(names, func(name string) bool {
		_, err := t.files.override(name)
		return err == nil
	})
	phrases := Catalogue{}
	for _, name := range names {
		var all []version
		if !overridden {
			all, err = versions(name)
			t.broken = append(t.broken, err)
		}
		text, err := t.files.override(name)
		if !errors.Is(err, fs.ErrNotExist) {
			all = append(all, version{text: text, where: t.files.path(name)})
			t.broken = append(t.broken, err)
		}
		for _, v := range all {
			t.broken = append(t.broken, scan(v.where, sectionOf(name), v.text, func(s Setting) error {
				phrases[s.Key] = s.Value
				return nil
			}))
		}
	}
	return phrases
}

// Problems lists all that is wrong, in order of key. undrawable gives the letters of a phrase that no font has.
func (t *Translation) Problems(undrawable func(phrase string) string) (problems []Problem) {
	for _, err := range t.broken {
		if err != nil {
			problems = append(problems, Problem{Kind: BrokenFile, Detail: err.Error()})
		}
	}
	problems = append(problems, t.missing()...)
	sums := t.readSums()
	for key, phrase := range t.Phrases {
		original, known := t.English.originalOf(key)
		note := func(kind, detail string) { problems = append(problems, Problem{kind, key, detail, original}) }
		if !known {
			note(UnknownKey, "the nearest is "+Nearest(key, slices.Sorted(maps.Keys(t.English))))
			continue
		}
		if lost := t.lostSlots(key, phrase); lost != "" {
			note(LostPlaceholder, lost)
		}
		if extra := slotsLacking(anySlot.FindAllString(phrase, -1), original+t.English.formsOf(key)+t.numberSlot(key)); extra != "" {
			note(ExtraPlaceholder, extra)
		}
		if letters := undrawable(phrase); letters != "" {
			note(MissingGlyph, fmt.Sprintf("%s %U", letters, []rune(letters)))
		}
		if sum, noted := sums[checksum(key)]; noted && sum != checksum(original) {
			note(EnglishChanged, "")
		}
	}
	slices.SortFunc(problems, func(a, b Problem) int { return cmp.Or(cmp.Compare(a.Key, b.Key), cmp.Compare(a.Kind, b.Kind)) })
	return problems
}

var anySlot = regexp.MustCompile(`\{\w*\}`)

func (t *Translation) missing() (problems []Problem) {
	forms := formsNeeded(t.Code)
	for key, original := range t.English {
		stem, counted := t.English.stemOf(key)
		if !counted && t.Phrases[key] == "" {
			problems = append(problems, Problem{Kind: MissingPhrase, Key: key, English: original})
		}
		if !counted || key != stem+".other" {
			continue
		}
		kind := MissingPhrase
		if slices.ContainsFunc(forms, func(form string) bool { return t.Phrases[stem+form] != "" }) {
			kind = MissingForm
		}
		for _, form := range forms {
			if t.Phrases[stem+form] == "" {
				problems = append(problems, Problem{Kind: kind, Key: stem + form, English: cmp.Or(t.English[stem+form], original)})
			}
		}
	}
	return problems
}

// numberSlot is "{n}" for a counted phrase, which may always show its number.
func (t *Translation) numberSlot(key string) string {
	if _, counted := t.English.stemOf(key); counted {
		return "{n}"
	}
	return ""
}

// lostSlots lists the placeholders that a phrase should have, and has not.
func (t *Translation) lostSlots(key, phrase string) string {
	if phrase == "" { // it counts as missing
		return ""
	}
	original, _ := t.English.originalOf(key)
	stem, counted := t.English.stemOf(key)
	form := strings.TrimPrefix(key, stem)
	if counted && form == ".one" && strings.Contains(phrase, "{n}") {
		original = t.English[stem+".other"]
	}
	if form == ".zero" || form == ".two" || form == ".one" && !oneIsRepeated(t.Code) { // these may spell the number out
		original = strings.ReplaceAll(original, "{n}", "")
	}
	return slotsLacking(placeholder.FindAllString(original, -1), phrase)
}

// slotsLacking lists those of some placeholders that a text has not.
func slotsLacking(slots []string, text string) string {
	slots = slices.DeleteFunc(slots, func(slot string) bool { return strings.Contains(text, slot) })
	slices.Sort(slots)
	return strings.Join(slices.Compact(slots), " ")
}
