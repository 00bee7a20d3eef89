// Package input turns the keyboard, the mouse and a gamepad into named actions and one pointer.
//
// Devices reads a Frame, which a test can also write by hand. State answers questions about that frame, and knows
// what has been consumed. The table in bindings.go gives each Action its keys and buttons. Keymap fits that table to
// the player's settings and keyboard.
package input

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"
)

// Frame is what the player did since the last frame. In the zero value, they did nothing.
type Frame struct {
	// The pointer. Nothing that reads it knows which device drives it.
	Cursor    mgl32.Vec2 // in pixels; it may lie outside the window
	Primary   Button     // chooses and drags: the left mouse button
	Secondary Button     // cancels a drag, and turns the view: the right mouse button
	Pan       Button     // moves the view: the middle mouse button
	Zoom      float32    // zooms in or scrolls up, in notches of the wheel

	// Keys are places on the keyboard, named as on an American one.
	Pressed, Held    []ebiten.Key
	Released         []ebiten.Key // one that was also pressed in this frame still counts as held
	Shift, Ctrl, Alt bool         // Ctrl is also a Mac's Command key
	Layout           *Layout      // what is printed on the keys; nil for an American keyboard

	Pad Pad
	// KeysOnly is set once a key has been pressed, until the mouse is first used.
	KeysOnly bool

	Typed     string // finished text
	Composing string // text that an input method is still working on
	LostFocus bool
}

// Button is a button of the pointer. In a slow frame, a whole click sets both Pressed and Released.
type Button struct{ Pressed, Down, Released bool }

// Rest is the frame that follows if the player does nothing more.
func (f *Frame) Rest() Frame {
	return Frame{
		Cursor:    f.Cursor,
		Primary:   Button{Down: f.Primary.Down},
		Secondary: Button{Down: f.Secondary.Down},
		Pan:       Button{Down: f.Pan.Down},
		Held:      f.Held,
		Shift:     f.Shift,
		Ctrl:      f.Ctrl,
		Alt:       f.Alt,
		Layout:    f.Layout,
		Composing: f.Composing,
		Pad:       Pad{Down: f.Pad.Down, Left: f.Pad.Left, Right: f.Pad.Right, Brand: f.Pad.Brand},
		KeysOnly:  f.KeysOnly,
	}
}
