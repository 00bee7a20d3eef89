package input

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"
)

// This file has what State does for a player who has no mouse.

// Device is what the player plays with.
type Device uint8

// The devices.
const (
	Mouse    Device = iota // with the keyboard's shortcuts
	Keyboard               // alone
	Gamepad
)

// Mouseless reports whether the player plays by keyboard alone or by gamepad.
func (s *State) Mouseless() bool { return s.Device != Mouse }

// Pad is the gamepad as it is in this frame, whatever has been taken.
func (s *State) Pad() *Pad { return &s.frame.Pad }

// Point moves the pointer and works its primary button, in place of a mouse.
func (s *State) Point(cursor mgl32.Vec2, primary Button) {
	s.moved = cursor.Sub(s.LastCursor())
	s.frame.Cursor = cursor
	s.frame.Primary = primary
}

// Holding reports whether a key or a button of the action is down, whatever else is held or has been taken.
func (s *State) Holding(action Action) bool {
	b := s.Keymap.bound[action]
	return b != nil && (s.frame.Pad.Down&b.pad != 0 || slices.ContainsFunc(b.strokes, func(one stroke) bool {
		return slices.Contains(s.frame.Held, one.key)
	}))
}

// TakeHeld consumes an action's keys both as pressed and as held, and reports whether they were either.
func (s *State) TakeHeld(action Action) bool {
	held := s.held(action)
	pressed := s.Take(action)
	for _, one := range s.Keymap.bound[action].strokes {
		s.unheldKeys = append(s.unheldKeys, one.key)
	}
	return held || pressed
}

// TakePad is Take for the gamepad alone. It also works while a text field has the keyboard.
func (s *State) TakePad(action Action) bool {
	pressed := s.padPressed(s.Keymap.bound[action])
	if pressed {
		s.takenPad |= s.Keymap.bound[action].pad
	}
	return pressed
}

func (s *State) padPressed(b *boundAction) bool {
	return !s.allKeysTaken && s.frame.Pad.Pressed&^s.takenPad&b.pad != 0
}

// TakeLeftStick is the stick's tilt. It no longer counts as a direction in this frame.
func (s *State) TakeLeftStick() mgl32.Vec2 {
	s.takenPad |= stickButtons
	return s.frame.Pad.Left
}

// TakeRightStick is the stick's tilt, for the first who asks in a frame.
func (s *State) TakeRightStick() mgl32.Vec2 {
	if s.takenPad&RightStick != 0 {
		return mgl32.Vec2{}
	}
	s.takenPad |= RightStick
	return s.frame.Pad.Right
}

// Type gives a text field some text, as if it had been typed.
func (s *State) Type(text string) { s.frame.Typed += text }

var editingKeys = map[Action]ebiten.Key{
	EraseText: ebiten.KeyBackspace, CaretLeft: ebiten.KeyArrowLeft, CaretRight: ebiten.KeyArrowRight,
}

// Edit gives a text field the key for EraseText, CaretLeft or CaretRight.
func (s *State) Edit(action Action) {
	s.frame.Pressed = append(slices.Clip(s.frame.Pressed), editingKeys[action])
}

// PressPad presses an action's button of the gamepad.
func (s *State) PressPad(action Action) { s.frame.Pad.Pressed |= s.Keymap.bound[action].pad }

// Buttons are those of the gamepad that a picture should show for some actions.
func (m *Keymap) Buttons(actions ...Action) (buttons PadButton) {
	for _, action := range actions {
		if b := m.bound[action]; b != nil {
			buttons |= b.pad &^ stickButtons
		}
	}
	return buttons
}

// KeyCaption is Caption, but empty for a gesture of the mouse.
func (m *Keymap) KeyCaption(action Action) string {
	if b := m.bound[action]; b != nil {
		return translated(b.caption)
	}
	return ""
}
