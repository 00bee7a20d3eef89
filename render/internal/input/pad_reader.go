package input

import (
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
)

// PadSource is the gamepads of a machine, or a test's script.
type PadSource interface {
	// IDs lists the connected pads whose layout is known.
	IDs() []ebiten.GamepadID
	Name(id ebiten.GamepadID) string
	Down(id ebiten.GamepadID, button ebiten.StandardGamepadButton) bool
	Axis(id ebiten.GamepadID, axis ebiten.StandardGamepadAxis) float64
}

type systemPads struct{}

func (systemPads) IDs() []ebiten.GamepadID {
	return slices.DeleteFunc(ebiten.AppendGamepadIDs(nil), func(id ebiten.GamepadID) bool {
		return !ebiten.IsStandardGamepadLayoutAvailable(id)
	})
}

func (systemPads) Name(id ebiten.GamepadID) string { return ebiten.GamepadName(id) }

func (systemPads) Down(id ebiten.GamepadID, button ebiten.StandardGamepadButton) bool {
	return ebiten.IsStandardGamepadButtonPressed(id, button)
}

func (systemPads) Axis(id ebiten.GamepadID, axis ebiten.StandardGamepadAxis) float64 {
	return ebiten.StandardGamepadAxisValue(id, axis)
}

// buttonPlaces says which button lies in each place of a pad.
var buttonPlaces = [...]PadButton{
	ebiten.StandardGamepadButtonRightBottom:      PadA,
	ebiten.StandardGamepadButtonRightRight:       PadB,
	ebiten.StandardGamepadButtonRightLeft:        PadX,
	ebiten.StandardGamepadButtonRightTop:         PadY,
	ebiten.StandardGamepadButtonFrontTopLeft:     LeftBumper,
	ebiten.StandardGamepadButtonFrontTopRight:    RightBumper,
	ebiten.StandardGamepadButtonFrontBottomLeft:  LeftTrigger,
	ebiten.StandardGamepadButtonFrontBottomRight: RightTrigger,
	ebiten.StandardGamepadButtonCenterLeft:       PadView,
	ebiten.StandardGamepadButtonCenterRight:      PadMenu,
	ebiten.StandardGamepadButtonLeftStick:        LeftClick,
	ebiten.StandardGamepadButtonRightStick:       RightClick,
	ebiten.StandardGamepadButtonLeftTop:          PadUp,
	ebiten.StandardGamepadButtonLeftBottom:       PadDown,
	ebiten.StandardGamepadButtonLeftLeft:         PadLeft,
	ebiten.StandardGamepadButtonLeftRight:        PadRight,
}

// nintendoLabels are the buttons that Nintendo prints in other places. Its players choose with A, at the right.
var nintendoLabels = map[PadButton]PadButton{PadA: PadB, PadB: PadA, PadX: PadY, PadY: PadX}

const (
	// deadZone is how far a worn stick may rest from its middle.
	deadZone = 0.2
	// A stick becomes a button at one tilt and lets go at a lesser one, so that it does not flutter.
	stickPress, stickRelease = 0.55, 0.35
)

// PadReader follows the pad that the player last took up. Pads may come and go at any time.
type PadReader struct {
	pads    map[ebiten.GamepadID]*knownPad
	inUse   *knownPad
	started bool
}

type knownPad struct {
	brand Brand
	down  PadButton
}

// Read reads a frame.
func (r *PadReader) Read(source PadSource) Pad {
	ids := source.IDs()
	var frame Pad
	var connected string
	maps.DeleteFunc(r.pads, func(id ebiten.GamepadID, pad *knownPad) bool {
		gone := !slices.Contains(ids, id)
		frame.Lost = frame.Lost || gone && pad == r.inUse
		return gone
	})
	if frame.Lost {
		r.inUse = nil
		return frame
	}
	for _, id := range ids {
		if r.pads[id] == nil {
			connected = r.add(source, id)
		}
		pad := r.pads[id]
		now := pad.read(source, id)
		// Only a press takes over from another pad, so that a drifting stick on the shelf cannot.
		if now.Pressed != 0 {
			r.inUse = pad
		}
		if pad == r.inUse {
			frame = now
		}
	}
	if r.started {
		frame.Connected = connected
	}
	r.started = true
	return frame
}

// add returns the pad's name. What is down already does not count as pressed.
func (r *PadReader) add(source PadSource, id ebiten.GamepadID) string {
	if r.pads == nil {
		r.pads = map[ebiten.GamepadID]*knownPad{}
	}
	name := source.Name(id)
	r.pads[id] = &knownPad{brand: brandOf(name)}
	r.pads[id].read(source, id)
	return name
}

func (p *knownPad) read(source PadSource, id ebiten.GamepadID) Pad {
	stick := func(x, y ebiten.StandardGamepadAxis) mgl32.Vec2 {
		return pastDeadZone(mgl32.Vec2{float32(source.Axis(id, x)), float32(source.Axis(id, y))})
	}
	now := Pad{
		Brand: p.brand,
		Left:  stick(ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical),
		Right: stick(ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical),
	}
	for place, button := range buttonPlaces {
		if printed, moved := nintendoLabels[button]; moved && p.brand == Nintendo {
			button = printed
		}
		if source.Down(id, ebiten.StandardGamepadButton(place)) {
			now.Down |= button
		}
	}
	now.Down |= stickButton(now.Left, p.down&stickButtons)
	now.Pressed = now.Down &^ p.down
	p.down = now.Down
	return now
}

// pastDeadZone makes a tilt grow from 0 at the edge of the dead zone.
func pastDeadZone(tilt mgl32.Vec2) mgl32.Vec2 {
	length := tilt.Len()
	if length <= deadZone {
		return mgl32.Vec2{}
	}
	return tilt.Mul(min((length-deadZone)/(1-deadZone), 1) / length)
}

// stickButton is the one direction in which a stick is tilted. It keeps the one that it had for as long as it can.
func stickButton(tilt mgl32.Vec2, had PadButton) PadButton {
	ways := [...]struct {
		button PadButton
		along  float32
	}{{stickUp, -tilt[1]}, {stickDown, tilt[1]}, {stickLeft, -tilt[0]}, {stickRight, tilt[0]}}
	furthest := max(scalar.Abs(tilt[0]), scalar.Abs(tilt[1]))
	var now PadButton
	for _, way := range ways {
		if way.button == had && way.along > stickRelease {
			return had
		}
		if way.along == furthest && furthest > stickPress {
			now = way.button
		}
	}
	return now
}
