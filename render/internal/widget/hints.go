package widget

import (
	"slices"

	"nishiki/assets"
	"nishiki/render/internal/input"
)

// StripHeight is the room that the hints take from the bottom of the window, while the player has no mouse.
const StripHeight = 26

// Hint says what some keys or buttons do now.
type Hint struct {
	Words   string
	Actions []input.Action
}

// Hint adds to the strip of hints for this frame, unless input is blocked. phrase is the key of its words.
// The first hint for a key or a button counts.
func (k *Kit) Hint(phrase string, actions ...input.Action) {
	if k.In.Mouseless() {
		k.hint(assets.Say(phrase), slices.Clone(actions)...)
	}
}

func (k *Kit) hint(words string, actions ...input.Action) {
	if k.InputBlocked || k.CapsWidth(actions...) == 0 || k.In.Captured() && !k.In.Keymap.WorksIn(actions[0], input.InText) {
		return
	}
	taken := slices.ContainsFunc(k.hints, func(h Hint) bool {
		if k.In.Device == input.Gamepad {
			return k.In.Keymap.Buttons(actions...)&^k.In.Keymap.Buttons(h.Actions...) == 0
		}
		return k.caption(h.Actions) == k.caption(actions)
	})
	if !taken {
		k.hints = append(k.hints, Hint{words, actions})
	}
}

// hintButton tells what Enter does on a button with the focus, and which of the pad's buttons presses it from afar.
func (k *Kit) hintButton(b Button, focused bool) {
	switch {
	case !k.In.Mouseless() || b.Label == "" || b.Disabled:
	case focused:
		k.hint(b.Label, input.Confirm)
	case b.Action == input.Confirm && k.AnyFocused() && !k.focus.stop.passesEnter:
	case b.Action == input.Confirm || k.In.Device == input.Gamepad:
		k.hint(b.Label, b.Action)
	}
}

// Hints lists those of this frame so far.
func (k *Kit) Hints() []Hint { return k.hints }

// HintWidth is the width that DrawHint takes.
func (k *Kit) HintWidth(h Hint) float32 {
	return k.CapsWidth(h.Actions...) + GapSmall + k.Width(h.Words, k.Cell())
}

// DrawHint draws the keys or buttons and then the words, at the left of a rectangle.
func (k *Kit) DrawHint(r Rect, h Hint, capColor, wordColor assets.Color) {
	k.Caps(r.CutLeft(k.CapsWidth(h.Actions...)+GapSmall), capColor, h.Actions...)
	k.Text(r, h.Words, k.Cell().In(wordColor))
}

// TakePageTurn is 1 or -1 if a player who has no mouse turns to the next page or the one before, and else 0.
// The first caller in a frame gets it.
func (k *Kit) TakePageTurn() int {
	if !k.In.Mouseless() {
		return 0
	}
	k.Hint("controls.hint.page", input.Previous, input.Next)
	switch {
	case k.Take(input.Previous):
		return -1
	case k.Take(input.Next):
		return 1
	default:
		return 0
	}
}
