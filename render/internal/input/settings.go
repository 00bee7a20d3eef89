package input

import (
	"fmt"

	"nishiki/assets"
)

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

// CheckFree says why a mod cannot have the key with some name. Its error continues a sentence about the mod's action.
func CheckFree(name string, tuning *assets.Tuning) error {
	var key Key
	if err := key.UnmarshalText([]byte(name)); err != nil {
		return fmt.Errorf("has a key that %w", err)
	}
	chosen := readSettings(tuning)
	for _, b := range bindings {
		if b.settable && chosen[b.action].place == key.place {
			return fmt.Errorf("wants the key %s, which is %s", name, b.action.Setting())
		}
	}
	return nil
}

// Rebinding is what must change for an action to get another key.
type Rebinding struct {
	Settings []assets.Setting
	// Swapped is the action that had the key, or empty. It gets the key that was given up.
	Swapped Action
}

// Rebind works out the settings that give a settable action a key. They take effect when they come back in a tuning.
func (m *Keymap) Rebind(action Action, key Key) (change Rebinding) {
	givenUp := m.chosen[action]
	if own := m.bound[action]; own.moved && len(own.strokes) > 0 {
		givenUp = Key{place: own.strokes[0].key}
	}
	for _, b := range bindings {
		other := m.bound[b.action]
		if b.settable && b.action != action && other.placed && other.strokes[0] == (stroke{key: key.place}) {
			change.Swapped = b.action
			change.Settings = append(change.Settings, assets.Setting{Key: b.action.Setting(), Value: givenUp.String()})
		}
	}
	change.Settings = append(change.Settings, assets.Setting{Key: action.Setting(), Value: key.String()})
	return change
}
