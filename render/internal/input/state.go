package input

import (
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"
)

// State answers questions about the input of one frame. Code that has used a key or a click says so with one of the
// Take methods. After that, nothing else sees it.
type State struct {
	Keymap Keymap
	Device Device

	frame Frame
	moved mgl32.Vec2

	takenKeys      []ebiten.Key
	unheldKeys     []ebiten.Key
	takenPad       PadButton
	allKeysTaken   bool
	signTaken      bool
	primaryTaken   bool
	secondaryTaken bool
	captured       bool
}

// Begin starts a frame, of which nothing is taken yet.
func (s *State) Begin(frame Frame) {
	*s = State{
		Keymap: s.Keymap, Device: s.Device, frame: frame, moved: frame.Cursor.Sub(s.frame.Cursor),
		takenKeys: s.takenKeys[:0], unheldKeys: s.unheldKeys[:0],
	}
	s.Keymap.setLayout(frame.Layout)
}

// Rest starts the frame that follows if the player does nothing more.
func (s *State) Rest() { s.Begin(s.frame.Rest()) }

// Cursor is where the pointer is, in pixels.
func (s *State) Cursor() mgl32.Vec2 { return s.frame.Cursor }

// Moved is how far the pointer has moved since the last frame, in pixels.
func (s *State) Moved() mgl32.Vec2 { return s.moved }

// LastCursor is where the pointer was in the last frame, in pixels.
func (s *State) LastCursor() mgl32.Vec2 { return s.frame.Cursor.Sub(s.moved) }

// Primary is the button that chooses and drags.
func (s *State) Primary() Button { return unlessTaken(s.frame.Primary, s.primaryTaken) }

// Secondary is the button that cancels a drag and turns the view.
func (s *State) Secondary() Button { return unlessTaken(s.frame.Secondary, s.secondaryTaken) }

// Pan is the button that moves the view.
func (s *State) Pan() Button { return s.frame.Pan }

// Zoom is how far to zoom in or scroll up, in notches of the wheel.
func (s *State) Zoom() float32 { return s.frame.Zoom }

func unlessTaken(b Button, taken bool) Button {
	if taken {
		return Button{}
	}
	return b
}

// TakePrimary consumes the primary button for the rest of the frame.
func (s *State) TakePrimary() { s.primaryTaken = true }

// TakeSecondary consumes the secondary button for the rest of the frame.
func (s *State) TakeSecondary() { s.secondaryTaken = true }

// LostFocus reports whether the player has just left for another window.
func (s *State) LostFocus() bool { return s.frame.LostFocus }

// Shift reports whether a Shift key is held, or the gamepad's button for Extend.
func (s *State) Shift() bool {
	return s.frame.Shift || !s.captured && s.frame.Pad.Down != 0 && s.Holding(Extend)
}

// Ctrl reports whether a Ctrl key, or a Mac's Command key, is held.
func (s *State) Ctrl() bool { return s.frame.Ctrl }

// Alt reports whether an Alt key is held.
func (s *State) Alt() bool { return s.frame.Alt }

// AnyKey reports whether any action may have been pressed. If not, there is no need to ask about each.
func (s *State) AnyKey() bool {
	return !s.allKeysTaken && (len(s.frame.Pressed) > 0 || s.frame.Typed != "" || s.frame.Pad.Pressed != 0)
}

// JustPressed reports whether a key or a button of the action went down in this frame, and has not been taken.
func (s *State) JustPressed(action Action) bool {
	if !s.AnyKey() {
		return false
	}
	b := s.available(action)
	switch {
	case b == nil:
		return false
	case s.padPressed(b):
		return true
	case !s.captured && strings.ContainsAny(s.frame.Typed, s.Keymap.signs):
		// The keys that were pressed to type the sign do not also do what they do alone.
		return !s.signTaken && strings.ContainsAny(s.frame.Typed, b.signs)
	default:
		return slices.ContainsFunc(b.strokes, s.strokePressed)
	}
}

// available is an action's keys, or nil if it cannot be used now.
func (s *State) available(action Action) *boundAction {
	b := s.Keymap.bound[action]
	if b == nil || s.allKeysTaken {
		return nil
	}
	// An action that has lost its own key may now be on a letter, which a text field needs for itself.
	if s.captured && (b.context&InText == 0 || b.moved) {
		return nil
	}
	return b
}

func (s *State) strokePressed(one stroke) bool {
	return s.modifiersFit(one) && slices.Contains(s.frame.Pressed, one.key) && !slices.Contains(s.takenKeys, one.key)
}

func (s *State) modifiersFit(one stroke) bool {
	return one.ctrl == s.frame.Ctrl && one.alt == s.frame.Alt
}

// Take is JustPressed, and also consumes the key.
func (s *State) Take(action Action) bool {
	if !s.JustPressed(action) {
		return false
	}
	b := s.Keymap.bound[action]
	s.takenPad |= b.pad
	s.signTaken = s.signTaken || b.signs != ""
	for _, one := range b.strokes {
		s.takenKeys = append(s.takenKeys, one.key)
	}
	return true
}

// TakeKeys consumes every key and button, and all the typed text of this frame.
func (s *State) TakeKeys() { s.allKeysTaken = true }

// Axis is -1 while less is held, 1 while more is held, and 0 for both or neither.
func (s *State) Axis(less, more Action) (axis float32) {
	if s.held(less) {
		axis--
	}
	if s.held(more) {
		axis++
	}
	return axis
}

func (s *State) held(action Action) bool {
	if len(s.frame.Held) == 0 {
		return false
	}
	b := s.available(action)
	return b != nil && slices.ContainsFunc(b.strokes, func(one stroke) bool {
		return s.modifiersFit(one) && slices.Contains(s.frame.Held, one.key) && !slices.Contains(s.unheldKeys, one.key)
	})
}

// Capture gives the keyboard to a text field for the rest of the frame. Only the actions in InText still work.
func (s *State) Capture() { s.captured = true }

// Captured reports whether a text field has the keyboard.
func (s *State) Captured() bool { return s.captured }

// Text is for a text field: the keys that went down, the keys that are held, and the text that was typed.
func (s *State) Text() (pressed, held []ebiten.Key, typed string) {
	if s.allKeysTaken {
		return nil, s.frame.Held, ""
	}
	return s.frame.Pressed, s.frame.Held, s.frame.Typed
}

// Composing is the text that an input method is still working on.
func (s *State) Composing() string { return s.frame.Composing }

// TakeSettableKey consumes the keys of this frame, and returns the first one that a setting may name.
func (s *State) TakeSettableKey() (key Key, found bool) {
	pressed, _, _ := s.Text()
	for _, place := range pressed {
		if !reserved(place) {
			s.TakeKeys()
			return Key{place: place}, true
		}
	}
	return Key{}, false
}
