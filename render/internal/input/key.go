package input

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Key is a key as a setting names it. "P" is the place where an American keyboard has its P.
// "label P" is the key that has P printed on it, wherever the player's keyboard has that.
type Key struct {
	place   ebiten.Key
	byLabel bool
}

const labelPrefix = "label "

var symbolNames = map[ebiten.Key]string{
	ebiten.KeyMinus: "-", ebiten.KeyEqual: "+", ebiten.KeyBracketLeft: "[", ebiten.KeyBracketRight: "]",
	ebiten.KeyComma: ",", ebiten.KeyPeriod: ".",
}

func placeName(key ebiten.Key) string {
	return cmp.Or(symbolNames[key], strings.TrimPrefix(key.String(), "Digit"))
}

// String is the key as a setting writes it.
func (k Key) String() string {
	if k.byLabel {
		return labelPrefix + placeName(k.place)
	}
	return placeName(k.place)
}

// UnmarshalText reads what String writes, in upper or lower case.
func (k *Key) UnmarshalText(text []byte) error {
	name, byLabel := strings.CutPrefix(strings.ToLower(string(text)), labelPrefix)
	for key := range ebiten.KeyMax + 1 {
		if name == "" || !strings.EqualFold(placeName(key), name) || reserved(key) {
			continue
		}
		if byLabel && americanLabels[key] == "" {
			return fmt.Errorf(`must be a key with a letter or a sign after "label", such as "label P", not %q`, text)
		}
		*k = Key{key, byLabel}
		return nil
	}
	return fmt.Errorf(`must be a key such as "P", "7", "F4", "Space" or "ArrowUp", other than Esc, Enter or a modifier, not %q`, text)
}

// reserved reports whether a key always means the same, so that no setting may name it.
func reserved(key ebiten.Key) bool {
	return key == ebiten.KeyEscape || key == ebiten.KeyEnter || key == ebiten.KeyNumpadEnter || isModifier(key)
}

func isModifier(key ebiten.Key) bool {
	for _, name := range [...]string{"Shift", "Control", "Alt", "Meta"} {
		if strings.Contains(key.String(), name) {
			return true
		}
	}
	return false
}
