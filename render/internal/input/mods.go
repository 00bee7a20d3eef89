package input

import (
	"errors"
	"net/url"
	"slices"
	"strings"

	"nishiki/assets"
)

// ModKeysSetting is the tunable that holds the keys which the player has chosen for mods' actions.
const ModKeysSetting = "mod_keys.chosen"

var modKeyTuning = assets.RegisterWith[struct{ Chosen modKeys }]("mod_keys",
	`# The keys that the player has chosen for mods' actions, as in "turtles.turtles.call=H&heron.heron.shoo=label+Y".
chosen = ""`)

// modKeys is written as the query of a URL. It keeps the keys of mods that are absent.
type modKeys string

// UnmarshalText checks every key.
func (m *modKeys) UnmarshalText(text []byte) error {
	pairs, err := url.ParseQuery(string(text))
	if err != nil {
		return errors.New("must be pairs of ACTION=KEY, joined by &")
	}
	for _, names := range pairs {
		if err := CheckKey(names[0]); err != nil {
			return err
		}
	}
	*m = modKeys(text)
	return nil
}

func (m modKeys) pairs() url.Values {
	pairs, _ := url.ParseQuery(string(m)) // UnmarshalText has checked it
	return pairs
}

func (m modKeys) of(action Action) (key Key, chosen bool) {
	err := key.UnmarshalText([]byte(m.pairs().Get(strings.TrimPrefix(string(action), modPrefix))))
	return key, err == nil
}

func (m modKeys) with(action Action, key Key) modKeys {
	pairs := m.pairs()
	pairs.Set(strings.TrimPrefix(string(action), modPrefix), key.String())
	return modKeys(pairs.Encode())
}

const modPrefix = "mod "

// ModAction is the action that a mod knows by some name. The player's choice of key is saved under both names.
func ModAction(mod, name string) Action { return Action(modPrefix + mod + "." + name) }

// OfMod reports whether ModAction made it.
func (a Action) OfMod() bool { return strings.HasPrefix(string(a), modPrefix) }

// CheckKey says why a name is no key's. Its error continues a sentence about that name.
func CheckKey(name string) error { return new(Key).UnmarshalText([]byte(name)) }

// Clash is a mod's action that did not get the key that it asked for.
type Clash struct {
	Wanted string // the caption of that key
	Holder Action
}

// ClashOf reports false for an action that has its key, or wants none.
func (m *Keymap) ClashOf(action Action) (Clash, bool) {
	row := m.bound[action]
	if row == nil || !row.moved {
		return Clash{}, false
	}
	r := m.resolved()
	place, _ := m.layout.find(row.keys[0].Key)
	holder := r.holder(stroke{key: place}, row.context)
	if holder == nil || holder == row {
		return Clash{}, false
	}
	return Clash{Wanted: translated(m.layout.caption(place)), Holder: holder.action}, true
}

// resolved has the rows as they are bound now.
func (m *Keymap) resolved() *resolver {
	r := &resolver{Keymap: m}
	for _, b := range slices.Concat(bindings, m.added) {
		r.rows = append(r.rows, m.bound[b.action])
	}
	return r
}

// withChoice gives a mod's row the key that the player chose, if they did. That wins over the keys that mods ask for.
func (m *Keymap) withChoice(row binding) binding {
	if key, chosen := m.modKeys.of(row.action); chosen {
		row.keys, row.chosen = []chord{{Key: key}}, true
	}
	return row
}
