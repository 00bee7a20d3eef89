package input

import "nishiki/assets"

const settingPrefix = "keys."

// settings declares the tunables of assets/tuning/keys.toml. Each has a settable row in the table of bindings.
type settings struct {
	Hand, Food, Net, Arrange, Dig, Fill, Smaller, Larger, Pause, Fullscreen      Key
	Forward, Back, Left, Right, TurnLeft, TurnRight, Tilt, ZoomIn, ZoomOut, Home Key
	Storage, Book, Photo, Help, Pair, Follow, Card, Inspect, Rename, Release     Key
}

var keyTuning = assets.Register[settings]("keys")

// readSettings is the key of each settable action in a tuning.
func readSettings(tuning *assets.Tuning) map[Action]Key {
	keys := map[Action]Key{}
	for _, b := range bindings {
		var key Key
		if b.settable && key.UnmarshalText([]byte(tuning.Value(b.action.Setting()))) == nil {
			keys[b.action] = key
		}
	}
	return keys
}

// Rebinding is what must change for an action to get another key.
type Rebinding struct {
	Settings []assets.Setting
	// Swapped is the action that had the key, or empty. It gets the key that was given up, SwappedTo.
	Swapped   Action
	SwappedTo Key
}

// Rebind works out the settings that give a settable action, or a mod's, a key. They take effect when they come back in a tuning.
func (m *Keymap) Rebind(action Action, key Key) (change Rebinding) {
	mods := m.modKeys
	set := func(action Action, key Key) {
		if action.OfMod() {
			mods = mods.with(action, key)
		} else {
			change.Settings = append(change.Settings, assets.Setting{Key: action.Setting(), Value: key.String()})
		}
	}
	r := m.resolved()
	for _, other := range r.rows {
		chooses := other.settable || other.action.OfMod()
		if !chooses || other.action == action || !other.placed || other.strokes[0] != (stroke{key: key.place}) {
			continue
		}
		change.Swapped, change.SwappedTo = other.action, r.givenUpBy(m.bound[action], other.context)
		set(other.action, change.SwappedTo)
	}
	set(action, key)
	if mods != m.modKeys {
		change.Settings = append(change.Settings, assets.Setting{Key: ModKeysSetting, Value: string(mods)})
	}
	return change
}

// givenUpBy is the key that a row leaves free. If it has none, that is any key which is free in a context.
func (r *resolver) givenUpBy(row *boundAction, context Context) Key {
	switch {
	case row.moved && len(row.strokes) > 0:
		return Key{place: row.strokes[0].key}
	case !row.moved && len(row.keys) > 0:
		return row.keys[0].Key
	}
	for _, place := range append(r.unusedLetters(), spareKeys...) {
		if r.holder(stroke{key: place}, context) == nil {
			return Key{place: place}
		}
	}
	return Key{place: spareKeys[0]} // it then finds itself another, as after any clash
}
