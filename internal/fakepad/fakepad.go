// Package fakepad has gamepads for tests and pictures. The game reads them with the code that reads real ones.
package fakepad

import (
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Button is a place on a pad.
type Button = ebiten.StandardGamepadButton

// The places, named as on an Xbox pad.
const (
	A            = ebiten.StandardGamepadButtonRightBottom
	B            = ebiten.StandardGamepadButtonRightRight
	X            = ebiten.StandardGamepadButtonRightLeft
	Y            = ebiten.StandardGamepadButtonRightTop
	LeftBumper   = ebiten.StandardGamepadButtonFrontTopLeft
	RightBumper  = ebiten.StandardGamepadButtonFrontTopRight
	LeftTrigger  = ebiten.StandardGamepadButtonFrontBottomLeft
	RightTrigger = ebiten.StandardGamepadButtonFrontBottomRight
	View         = ebiten.StandardGamepadButtonCenterLeft
	Menu         = ebiten.StandardGamepadButtonCenterRight
	LeftClick    = ebiten.StandardGamepadButtonLeftStick
	Up           = ebiten.StandardGamepadButtonLeftTop
	Down         = ebiten.StandardGamepadButtonLeftBottom
	Left         = ebiten.StandardGamepadButtonLeftLeft
	Right        = ebiten.StandardGamepadButtonLeftRight
)

// Pad is one gamepad as it is being held.
type Pad struct {
	Name    string
	Buttons [ebiten.StandardGamepadButtonMax + 1]bool
	// Sticks has x and y of the left one, and then of the right one.
	Sticks [ebiten.StandardGamepadAxisMax + 1]float64
}

// Tilt moves the left stick.
func (p *Pad) Tilt(x, y float64) { p.Sticks[0], p.Sticks[1] = x, y }

// Pads are those that are plugged in.
type Pads map[ebiten.GamepadID]*Pad

// IDs lists them.
func (p Pads) IDs() []ebiten.GamepadID { return slices.Sorted(maps.Keys(p)) }

// Name is that of one.
func (p Pads) Name(id ebiten.GamepadID) string { return p[id].Name }

// Down reports whether a button is held.
func (p Pads) Down(id ebiten.GamepadID, button Button) bool { return p[id].Buttons[button] }

// Axis is the tilt of a stick along one axis.
func (p Pads) Axis(id ebiten.GamepadID, axis ebiten.StandardGamepadAxis) float64 {
	return p[id].Sticks[axis]
}
