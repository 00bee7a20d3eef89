// Package input turns the keyboard and mouse into one plain value a frame, which tests can as well write by hand.
package input

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"
)

// Frame is what the player did since the last frame. The zero value is nothing.
type Frame struct {
	Cursor              mgl32.Vec2 // in pixels; it may lie outside the window
	Left, Middle, Right Button
	Wheel               float32 // notches away from the player

	Pressed, Held    []ebiten.Key
	Shift, Ctrl, Alt bool // Ctrl is also a Mac's Command key

	Typed     string // finished text
	Composing string // text that an input method is still working on
	LostFocus bool
}

// Button is a mouse button. In a slow frame a whole click sets both Pressed and Released.
type Button struct{ Pressed, Down, Released bool }

// Chord is a key with the modifiers that it needs. Shift makes no difference.
type Chord struct {
	Key       ebiten.Key
	Ctrl, Alt bool
}

// Keys makes a chord with no modifiers of each key.
func Keys(keys ...ebiten.Key) []Chord {
	chords := make([]Chord, len(keys))
	for i, key := range keys {
		chords[i].Key = key
	}
	return chords
}

// Struck reports whether any of the chords was just pressed.
func (f *Frame) Struck(chords ...Chord) bool {
	return slices.ContainsFunc(chords, func(c Chord) bool {
		return c.Ctrl == f.Ctrl && c.Alt == f.Alt && slices.Contains(f.Pressed, c.Key)
	})
}

// Axis is -1 while one of less is held, 1 while one of more is, and 0 for both, neither or a shortcut.
func (f *Frame) Axis(less, more []ebiten.Key) (axis float32) {
	held := func(key ebiten.Key) bool { return !f.Ctrl && !f.Alt && slices.Contains(f.Held, key) }
	if slices.ContainsFunc(less, held) {
		axis--
	}
	if slices.ContainsFunc(more, held) {
		axis++
	}
	return axis
}

// Rest is the frame that follows if the player does nothing more.
func (f *Frame) Rest() Frame {
	return Frame{
		Cursor: f.Cursor, Left: Button{Down: f.Left.Down}, Middle: Button{Down: f.Middle.Down}, Right: Button{Down: f.Right.Down},
		Held: f.Held, Shift: f.Shift, Ctrl: f.Ctrl, Alt: f.Alt, Composing: f.Composing,
	}
}
