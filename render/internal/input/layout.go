package input

import (
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
)

// Layout is what each key of a keyboard types with no modifier. A nil Layout is the American one.
type Layout [ebiten.KeyMax + 1]string

// americanLabels has the keys that layouts move around: letters and signs. Digits are left out, because a row of
// digits is printed on every keyboard, even where they need Shift.
var americanLabels = func() (layout Layout) {
	for key := ebiten.KeyA; key <= ebiten.KeyZ; key++ {
		layout[key] = strings.ToLower(key.String())
	}
	for key, sign := range map[ebiten.Key]string{
		ebiten.KeyMinus: "-", ebiten.KeyEqual: "=", ebiten.KeyBracketLeft: "[", ebiten.KeyBracketRight: "]",
		ebiten.KeyComma: ",", ebiten.KeyPeriod: ".", ebiten.KeySlash: "/", ebiten.KeyBackslash: `\`,
		ebiten.KeySemicolon: ";", ebiten.KeyQuote: "'", ebiten.KeyBackquote: "`",
	} {
		layout[key] = sign
	}
	return layout
}()

// shiftedSigns are the signs that the game means by two American keys. Both are typed there with Shift.
var shiftedSigns = map[ebiten.Key]string{ebiten.KeyEqual: "+", ebiten.KeySlash: "?"}

// ReadLayout asks name what each key that can have a letter or a sign types. name is ebiten.KeyName, except in tests.
func ReadLayout(name func(ebiten.Key) string) *Layout {
	layout := &Layout{}
	for key := range ebiten.KeyMax + 1 {
		if hasLabel(key) {
			layout[key] = strings.ToLower(name(key))
		}
	}
	return layout
}

func hasLabel(key ebiten.Key) bool {
	return americanLabels[key] != "" || isDigit(key) || key == ebiten.KeyIntlBackslash
}
func isDigit(key ebiten.Key) bool  { return key >= ebiten.KeyDigit0 && key <= ebiten.KeyDigit9 }
func isLetter(key ebiten.Key) bool { return key >= ebiten.KeyA && key <= ebiten.KeyZ }

// meaning is the letter or sign that a key stands for when it goes by its label.
func meaning(key ebiten.Key) string {
	if sign, shifted := shiftedSigns[key]; shifted {
		return sign
	}
	return strings.ToUpper(americanLabels[key])
}

// find is the place of a key on this keyboard. It reports false for a label that no key types without a modifier.
func (l *Layout) find(key Key) (place ebiten.Key, found bool) {
	if l == nil || !key.byLabel {
		return key.place, true
	}
	for _, wanted := range [...]string{shiftedSigns[key.place], americanLabels[key.place]} {
		for place, printed := range l {
			if printed == wanted && wanted != "" {
				return ebiten.Key(place), true
			}
		}
	}
	return key.place, false
}

// typedBy is what a key types with no modifier, or empty if that is not known.
func (l *Layout) typedBy(key ebiten.Key) string {
	switch {
	case key == ebiten.KeySpace:
		return " "
	case l != nil:
		return l[key]
	case isDigit(key):
		return placeName(key)
	default:
		return americanLabels[key]
	}
}

// arrowSigns are short captions for the arrows, which often stand in a row or after Ctrl.
var arrowSigns = map[ebiten.Key]string{
	ebiten.KeyArrowUp: "↑", ebiten.KeyArrowDown: "↓", ebiten.KeyArrowLeft: "←", ebiten.KeyArrowRight: "→",
}

// caption is what the player sees on the key in a place.
func (l *Layout) caption(place ebiten.Key) string {
	if l == nil {
		l = &americanLabels
	}
	printed := l[place]
	// Keyboards for other scripts have the Latin letters printed on them too.
	otherScript := strings.ContainsFunc(printed, func(r rune) bool { return unicode.IsLetter(r) && !unicode.Is(unicode.Latin, r) })
	switch {
	case place == ebiten.KeyEscape:
		return "Esc"
	case printed == "" || otherScript || isDigit(place):
		return placeName(place)
	case printed == "=":
		return "+"
	default:
		return strings.ToUpper(printed)
	}
}
