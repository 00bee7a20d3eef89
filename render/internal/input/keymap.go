package input

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
)

// Key is a key that an action can have. It is a place on the keyboard, named as on an American one.
type Key ebiten.Key

var keyLabels = map[ebiten.Key]string{
	ebiten.KeyMinus: "-", ebiten.KeyEqual: "+", ebiten.KeyBracketLeft: "[", ebiten.KeyBracketRight: "]", ebiten.KeyComma: ",", ebiten.KeyPeriod: ".",
}

// String is what its cap says.
func (k Key) String() string {
	return cmp.Or(keyLabels[ebiten.Key(k)], strings.TrimPrefix(ebiten.Key(k).String(), "Digit"))
}

// Free reports whether an action may have it. The others always mean the same.
func (k Key) Free() bool {
	return !slices.ContainsFunc([]string{"Escape", "Enter", "Shift", "Control", "Alt", "Meta"}, func(taken string) bool { return strings.Contains(k.String(), taken) })
}

// UnmarshalText undoes String, in any case.
func (k *Key) UnmarshalText(text []byte) error {
	for key := range Key(ebiten.KeyMax) + 1 {
		if strings.EqualFold(key.String(), string(text)) && len(text) > 0 && key.Free() {
			*k = key
			return nil
		}
	}
	return fmt.Errorf(`must be a key such as "P", "7", "F4", "Space" or "ArrowUp", other than Esc, Enter or a modifier, not %q`, text)
}

// bindings are explained in assets/tuning/keys.toml.
type bindings struct {
	Hand, Food, Net, Arrange, Dig, Fill, Smaller, Larger, Pause, Fullscreen      Key
	Forward, Back, Left, Right, TurnLeft, TurnRight, Tilt, ZoomIn, ZoomOut, Home Key
	Storage, Book, Photo, Help, Pair, Follow, Card, Inspect, Rename, Release     Key
}

var keyTuning = assets.Register[bindings]("keys")

// Keymap lets all code speak of the usual keys, whichever the player has chosen. Keys only ever change places,
// so no shortcut is lost: one whose key was taken gets the key that was given up.
type Keymap struct {
	from   *bindings
	usual  map[ebiten.Key]ebiten.Key // by the key pressed
	labels map[string]string         // by the usual key's
}

// Follow takes up the keys of a tuning.
func (m *Keymap) Follow(tuning *assets.Tuning) {
	if keyTuning.Of(tuning) == m.from {
		return
	}
	m.from, m.usual, m.labels = keyTuning.Of(tuning), map[ebiten.Key]ebiten.Key{}, map[string]string{}
	defaults, chosen := reflect.ValueOf(*keyTuning.Of(assets.Defaults())), reflect.ValueOf(*m.from)
	pressed := map[ebiten.Key]ebiten.Key{}          // the reverse of usual
	for n := defaults.NumField() - 1; n >= 0; n-- { // of two actions with one key, the first has it
		action, key := ebiten.Key(defaults.Field(n).Int()), ebiten.Key(chosen.Field(n).Int())
		given, displaced := through(pressed, action), through(m.usual, key)
		m.usual[given], pressed[displaced] = displaced, given
		m.usual[key], pressed[action] = action, key
	}
	for usual, key := range pressed {
		m.labels[Key(usual).String()] = Key(key).String()
	}
}

func through(keys map[ebiten.Key]ebiten.Key, key ebiten.Key) ebiten.Key {
	if other, moved := keys[key]; moved {
		return other
	}
	return key
}

// Apply turns a frame's keys into the usual ones. Shortcuts with Ctrl or Alt stay as they are.
func (m *Keymap) Apply(f *Frame) {
	for _, keys := range [...]*[]ebiten.Key{&f.Pressed, &f.Held} {
		*keys = slices.Clone(*keys)
		for n, key := range *keys {
			if !f.Ctrl && !f.Alt {
				(*keys)[n] = through(m.usual, key)
			}
		}
	}
}

// Label turns the names of usual keys, with spaces between them, into those of the keys to press.
func (m *Keymap) Label(usual string) string {
	words := strings.Split(usual, " ")
	for n, word := range words {
		words[n] = cmp.Or(m.labels[word], word)
	}
	return strings.Join(words, " ")
}
