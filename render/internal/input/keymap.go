package input

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
)

// Keymap knows the keys that each action has on this player's keyboard. Call Follow before anything else.
type Keymap struct {
	source        *settings
	chosen, usual map[Action]Key // the settings, and their defaults
	modKeys       modKeys
	buttons       buttonChoice
	layout        *Layout
	added         []binding

	bound map[Action]*boundAction
	signs string // every sign that is matched by typing it
}

// boundAction is a row of the table, fitted to a keyboard.
type boundAction struct {
	binding
	strokes []stroke // if placed, the first one is the key in the caption
	signs   string   // typing one of these does it too; they need Shift or AltGr on this keyboard
	caption string
	placed  bool // its first key has a place
	moved   bool // another action has the key that it asked for
}

// stroke is a place on the keyboard, with the modifiers that it needs.
type stroke struct {
	key       ebiten.Key
	ctrl, alt bool
}

// Follow takes up the settings for keys and buttons of a tuning.
func (m *Keymap) Follow(tuning *assets.Tuning) {
	source, mods := keyTuning.Of(tuning), modKeyTuning.Of(tuning).Chosen
	buttons := buttonTuning.Of(tuning).Chosen
	if source == m.source && mods == m.modKeys && buttons == m.buttons {
		return
	}
	m.source, m.modKeys, m.buttons = source, mods, buttons
	m.chosen = readSettings(tuning)
	m.usual = readSettings(assets.Defaults())
	m.resolve()
}

func (m *Keymap) setLayout(layout *Layout) {
	if layout != m.layout {
		m.layout = layout
		m.resolve()
	}
}

// Add puts a row at the end of the table, for a screen or a mod. The key is named as in keys.toml, and may be empty.
// A letter goes by its label.
func (m *Keymap) Add(action Action, context Context, keyName string) error {
	row := binding{action: action, context: context}
	if keyName != "" {
		var key Key
		if err := key.UnmarshalText([]byte(keyName)); err != nil {
			return err
		}
		key.byLabel = key.byLabel || isLetter(key.place)
		row.keys = []chord{{Key: key}}
	}
	m.added = append(m.added, row)
	m.resolve()
	return nil
}

// AddUnused is Add, but refuses a key that an action of the same context has by default.
func (m *Keymap) AddUnused(action Action, context Context, keyName string) error {
	usual := Keymap{added: slices.Clone(m.added)}
	usual.Follow(assets.Defaults())
	if err := usual.Add(action, context, keyName); err != nil {
		return err
	}
	if usual.bound[action].moved {
		return fmt.Errorf("is %s, which another action has; %s is free", keyName, usual.Caption(action))
	}
	return m.Add(action, context, keyName)
}

// Displaced lists the actions without a setting that would lose their key if a settable action took it.
func (m *Keymap) Displaced(action Action, key Key) (displaced []Action) {
	taker := m.bound[action]
	for _, b := range slices.Concat(bindings, m.added) {
		if !b.settable && b.context&taker.context != 0 && slices.Contains(m.bound[b.action].strokes, stroke{key: key.place}) {
			displaced = append(displaced, b.action)
		}
	}
	return displaced
}

// Has reports whether an action is in the table.
func (m *Keymap) Has(action Action) bool { return m.bound[action] != nil }

// WorksIn reports whether an action belongs to any part of a context.
func (m *Keymap) WorksIn(action Action, context Context) bool {
	b := m.bound[action]
	return b != nil && b.context&context != 0
}

// Caption names an action's key or gesture for the player. It is empty if the action has neither.
func (m *Keymap) Caption(action Action) string {
	switch b := m.bound[action]; {
	case b == nil:
		return ""
	case b.gesture != "":
		return assets.Say(b.gesture)
	default:
		return translated(b.caption)
	}
}

// CaptionOf is what the player sees on a key.
func (m *Keymap) CaptionOf(key Key) string {
	place, _ := m.layout.find(key)
	return translated(m.layout.caption(place))
}

// Frame is a frame in which the player presses an action's key and does nothing else.
func (m *Keymap) Frame(action Action) Frame {
	frame := Frame{Layout: m.layout}
	switch b := m.bound[action]; {
	case b == nil:
	case len(b.strokes) > 0:
		frame.Pressed = []ebiten.Key{b.strokes[0].key}
		frame.Ctrl = b.strokes[0].ctrl
		frame.Alt = b.strokes[0].alt
	default:
		frame.Typed = b.signs
	}
	return frame
}

func (m *Keymap) resolve() {
	r := resolver{Keymap: m}
	m.bound = map[Action]*boundAction{}
	m.signs = ""
	buttons := m.PadLayout()
	for _, row := range slices.Concat(bindings, m.added) {
		row.pad = buttons.apply(row.pad)
		if row.settable {
			row.keys = slices.Insert(slices.Clone(row.keys), 0, chord{Key: m.chosen[row.action]})
		}
		if row.action.OfMod() {
			row = m.withChoice(row)
		}
		m.bound[row.action] = &boundAction{binding: row}
		r.rows = append(r.rows, m.bound[row.action])
	}
	r.giveOutKeys()
}
