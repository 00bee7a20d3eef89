package assets

import (
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// pluralForms are the last parts of the keys of a counted phrase. English has only .one and .other.
var pluralForms = map[plural.Form]string{
	plural.Zero: ".zero", plural.One: ".one", plural.Two: ".two",
	plural.Few: ".few", plural.Many: ".many", plural.Other: ".other",
}

// languageKey is where a translated Catalogue keeps its language. A phrase's key always has a dot, so none can clash.
const languageKey = "language"

// counted chooses the form of a phrase for a number, by the Unicode plural rules of the catalogue's language.
// A form that the translation lacks is replaced by .one for 1, and by .other for any other number.
func (c Catalogue) counted(key string, n int) string {
	if text, found := c.translatedForm(key, n); found {
		return text
	}
	if n == 1 {
		return c.text(key + ".one")
	}
	return c.text(key + ".other")
}

func (c Catalogue) translatedForm(key string, n int) (text string, found bool) {
	if c[languageKey] == "" {
		return "", false
	}
	if text, found := c.translated(key + ".one"); found && n == 1 {
		return text, true // even in a language that has no such form, such as Japanese
	}
	form := plural.Cardinal.MatchPlural(language.Make(c[languageKey]), max(n, -n), 0, 0, 0, 0)
	text, found = c.translated(key + pluralForms[form])
	if form == plural.One && !strings.Contains(text, "{n}") {
		return "", false // "an egg" must not be said of 0 in French, or of 21 in Russian
	}
	return text, found
}

// translated finds a phrase unless it is still the English one, to which the language's rules do not apply.
func (c Catalogue) translated(key string) (text string, found bool) {
	original, _ := english() // Files.Catalogue has reported any error
	return c[key], c[key] != original[key]
}

// originalOf finds the phrase that a key of a translation stands for. For a plural form that English lacks, that is .other.
func (c Catalogue) originalOf(key string) (text string, found bool) {
	if text, found := c[key]; found {
		return text, true
	}
	if stem, counted := c.stemOf(key); counted {
		return c[stem+".other"], true
	}
	return "", false
}

// stemOf is the key of a counted phrase without its form.
func (c Catalogue) stemOf(key string) (stem string, counted bool) {
	for _, form := range pluralForms {
		if stem, isForm := strings.CutSuffix(key, form); isForm && c[stem+".one"] != "" && c[stem+".other"] != "" {
			return stem, true
		}
	}
	return key, false
}

// formsOf joins the forms of a counted phrase. It is empty for any other.
func (c Catalogue) formsOf(key string) string {
	if stem, counted := c.stemOf(key); counted {
		return c[stem+".one"] + c[stem+".other"]
	}
	return ""
}

// formsNeeded lists the forms that whole numbers take in a language, and always .other.
func formsNeeded(name string) (forms []string) {
	const tried = 200 // every rule for whole numbers looks at the last two digits
	tag := language.Make(name)
	used := map[plural.Form]bool{plural.Other: true}
	for n := range tried {
		used[plural.Cardinal.MatchPlural(tag, n, 0, 0, 0, 0)] = true
	}
	for _, form := range [...]plural.Form{plural.Zero, plural.One, plural.Two, plural.Few, plural.Many, plural.Other} {
		if used[form] {
			forms = append(forms, pluralForms[form])
		}
	}
	return forms
}

// oneIsRepeated reports whether a language uses .one for numbers above 1, as Russian does for 21.
func oneIsRepeated(name string) bool {
	return plural.Cardinal.MatchPlural(language.Make(name), 21, 0, 0, 0, 0) == plural.One
}
