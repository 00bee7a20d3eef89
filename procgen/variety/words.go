package variety

import (
	"fmt"
	"strings"
	"sync"

	"nishiki/assets"
)

// Label is the rarity in the player's language.
func (r Rarity) Label() string { return assets.Say("things.rarity." + r.String()) }

// Called is a stored name, such as "Doitsu Kohaku" or "Netted Red on Brown", in the player's language.
func Called(name string) string {
	key := wordedName{name, assets.Edition()}
	words, known := worded.Load(key)
	if !known {
		words = Message(name).String()
		worded.Store(key, words)
	}
	return words.(string)
}

// worded keeps what Called has said, because sorting asks it of every card. There are a few thousand names.
var worded sync.Map

type wordedName struct {
	name    string
	edition int64
}

// Message is Called, to be worded later. What the catalogue does not know stays as it is.
func Message(name string) fmt.Stringer {
	first, rest, _ := strings.Cut(name, " ")
	marks, ground, marked := strings.Cut(name, " on ")
	for _, whole := range [...]string{"varieties.name.", "varieties.colour."} {
		if key := whole + Key(name); assets.InEnglish(key) {
			return assets.NewMessage(key)
		}
	}
	for _, prefix := range [...]string{"varieties.form.", "varieties.look."} {
		if key := prefix + Key(first); rest != "" && assets.InEnglish(key) {
			return assets.NewMessage(key, Message(rest))
		}
	}
	if key := "varieties.ground." + Key(ground); marked && assets.InEnglish(key) {
		return assets.NewMessage("varieties.on", Message(marks), assets.NewMessage(key))
	}
	return assets.Verbatim(name)
}

// Key is a variety's name as the keys of phrases write it.
func Key(name string) string { return strings.ToLower(strings.ReplaceAll(name, " ", "_")) }

// Called is Name in the player's language.
func (p Phenotype) Called() string { return Called(p.Name()) }
