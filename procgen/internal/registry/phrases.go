package registry

import (
	"fmt"

	"nishiki/assets"
	"nishiki/internal/lib/names"
)

// Label is the name that players read. An entry without a phrase has its registered name, with a capital.
func (t *Table[N, D]) Label(number N) string { return t.Message(number).String() }

// Message is Label, to be worded later.
func (t *Table[N, D]) Message(number N) fmt.Stringer {
	name := t.Name(number)
	if _, found := phrase(t.Phrases + keyOf(name)); !found {
		return assets.Verbatim(names.Capital(name))
	}
	return assets.NewMessage(t.Phrases + keyOf(name))
}

// About returns the two lines on a card: the phrases card.about.NAME.title and card.about.NAME.remark.
// It tries the name that variant gives the seed first, and then the entry's own. variant may be nil.
func (t *Table[N, D]) About(number N, variant func(seed uint32) string, seed uint32) (title, remark string) {
	variantName := ""
	if variant != nil {
		variantName = variant(seed)
	}
	for _, name := range [...]string{variantName, t.Name(number)} {
		if name == "" {
			continue
		}
		key := "card.about." + keyOf(name)
		if title, found := phrase(key + ".title"); found {
			remark, _ = phrase(key + ".remark")
			return title, remark
		}
	}
	return t.Label(number), ""
}

// phrase is empty if the catalogue lacks the key.
func phrase(key string) (text string, found bool) {
	text = assets.Say(key)
	if text == key {
		return "", false
	}
	return text, true
}
