package input

import (
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
)

// PadButton is a set of a gamepad's buttons. They are named as on an Xbox pad.
type PadButton uint32

// The buttons.
const (
	PadA PadButton = 1 << iota
	PadB
	PadX
	PadY
	LeftBumper
	RightBumper
	LeftTrigger
	RightTrigger
	PadView
	PadMenu
	LeftClick // the left stick, pressed in
	RightClick
	PadUp
	PadDown
	PadLeft
	PadRight

	// LeftStick and RightStick are never pressed. They give a gesture its picture.
	LeftStick
	RightStick

	// The left stick counts as a button while it is tilted far.
	stickUp
	stickDown
	stickLeft
	stickRight

	// Cross is all four arms of the directional pad.
	Cross = PadUp | PadDown | PadLeft | PadRight

	stickButtons = stickUp | stickDown | stickLeft | stickRight
)

// Pad is what the player did with a gamepad in one frame.
type Pad struct {
	Pressed, Down PadButton
	// Left and Right are the sticks. Each is at most 1 long, and its y grows downward.
	Left, Right mgl32.Vec2
	Brand       Brand

	Connected string // the name of a pad that has just been plugged in
	Lost      bool   // the pad in use has just been unplugged
}

// RestLeftStick makes the frame as if that stick were not tilted.
func (p *Pad) RestLeftStick() {
	p.Left = mgl32.Vec2{}
	p.Pressed &^= stickButtons
	p.Down &^= stickButtons
}

// Stirs reports whether anything has happened that may change the picture.
func (p *Pad) Stirs() bool {
	return p.Pressed|p.Down != 0 || p.Left != mgl32.Vec2{} || p.Right != mgl32.Vec2{} || p.Lost || p.Connected != ""
}

// Brand says what is printed on a pad's buttons.
type Brand uint8

// The brands. A pad of an unknown brand counts as Xbox.
const (
	Xbox Brand = iota
	SteamDeck
	PlayStation
	Nintendo
)

// brandWords are parts of the names that pads have. The first match counts.
var brandWords = [...]struct {
	brand Brand
	words []string
}{
	{Xbox, []string{"xbox", "x-box", "xinput"}},
	{SteamDeck, []string{"steam"}},
	{Nintendo, []string{"nintendo", "switch", "joy-con", "joycon", "wii"}},
	{PlayStation, []string{"playstation", "sony", "dualshock", "dualsense", "ps3", "ps4", "ps5"}},
}

func brandOf(name string) Brand {
	name = strings.ToLower(name)
	for _, row := range brandWords {
		if slices.ContainsFunc(row.words, func(word string) bool { return strings.Contains(name, word) }) {
			return row.brand
		}
	}
	switch name { // the names that these pads give over Bluetooth
	case "wireless controller":
		return PlayStation
	case "pro controller":
		return Nintendo
	default:
		return Xbox
	}
}
