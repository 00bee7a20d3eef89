package assets

import (
	"regexp"
	"strings"
)

// Pseudo is a language for trying the interface. It is English with an accent on every letter, and 40% longer.
// So words that bypass the catalogue stand out, and so does a layout that has no room to spare.
const Pseudo = "pseudo"

var (
	wordOrSlot = regexp.MustCompile(`\{\w\}|[A-Za-z]+`)
	accented   = []rune("ÁḂÇĎÉḞĞĤÍĴĶĹḾŃÖṖǬŘŠŤÜṼŴẊÝŽáḃçďéḟğĥíĵķĺḿńöṗǭřšťüṽŵẋýž")
)

func (c Catalogue) pseudo() Catalogue {
	const plain, extraPercent = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", 40
	long := Catalogue{languageKey: Pseudo}
	for key, phrase := range c {
		letters, added := 0, 0
		long[key] = wordOrSlot.ReplaceAllStringFunc(phrase, func(word string) string {
			if word[0] == '{' {
				return word
			}
			letters += len(word) + 1 // with its space, so that the whole phrase grows by that much
			extra := min((letters*extraPercent+50)/100-added, len(word))
			added += extra
			return strings.Map(func(r rune) rune { return accented[strings.IndexRune(plain, r)] }, word+strings.ToLower(word[:extra]))
		})
	}
	return long
}
