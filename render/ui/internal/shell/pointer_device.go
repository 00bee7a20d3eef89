package shell

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

// This file decides which device the player is using.

// mouselessPhrases begins the keys of the phrases that speak of no mouse.
const mouselessPhrases = "no_mouse."

// prepare looks at a frame before anything else does, and leaves out the mouse unless that is the device in use.
func (p *Pointer) prepare(frame *input.Frame) {
	ctx := p.ctx
	p.tuning = pointerSection.Of(ctx.State.Tuning)
	p.keysOnly = frame.KeysOnly
	p.announce(&frame.Pad)
	was := ctx.In.Device
	p.use(p.deviceOf(frame))
	if was == input.Mouse && ctx.In.Device == input.Gamepad && !ctx.Kit.WantsKeys() {
		frame.Pad.Pressed &^= ctx.In.Keymap.Buttons(input.Confirm) // the player has not seen yet what it would press
	}
	p.tilted = p.tilted && frame.Pad.Left.Len() > 0
	if p.tilted {
		frame.Pad.RestLeftStick()
	}
	if ctx.In.Mouseless() {
		frame.Cursor = p.cursor.at
		frame.Primary, frame.Secondary, frame.Pan, frame.Zoom = input.Button{}, input.Button{}, input.Button{}, 0
		p.repeater.Apply(frame, !ctx.Kit.WantsKeys(), ctx.Dt, p.tuning.RepeatDelay, p.tuning.RepeatTime)
	} else {
		frame.Pad = input.Pad{Brand: frame.Pad.Brand}
	}
}

func (p *Pointer) announce(pad *input.Pad) {
	if pad.Connected != "" {
		p.ctx.Notices.Tell(assets.Say("controls.connected", pad.Connected))
	}
	if pad.Lost {
		p.ctx.Notices.Tell(assets.Say("controls.disconnected"))
	}
}

// deviceOf is the device that a frame shows the player to be using.
func (p *Pointer) deviceOf(frame *input.Frame) input.Device {
	// The cursor also jumps once when the window changes, or when the desk is bumped.
	const leastMoves = 3
	now := p.ctx.In.Device
	if frame.Cursor != p.mouse {
		p.mouseMoves++
	}
	p.mouse = frame.Cursor
	if frame.Pad.Pressed != 0 || len(frame.Pressed) > 0 {
		p.mouseMoves = 0
	}
	var idle input.Button
	clicks := frame.Primary != idle || frame.Secondary != idle || frame.Pan != idle || frame.Zoom != 0
	switch {
	case clicks || now == input.Gamepad && frame.Pad.Lost:
		return input.Mouse
	case frame.Pad.Pressed != 0:
		return input.Gamepad
	case p.mouseMoves >= leastMoves:
		return input.Mouse
	case now == input.Gamepad && len(frame.Pressed) > 0:
		return input.Keyboard
	default:
		return now
	}
}

// use changes the device. What the last one was carrying goes back to where it came from.
func (p *Pointer) use(device input.Device) {
	ctx := p.ctx
	was := ctx.In.Device
	if device == was {
		return
	}
	if ctx.HasGarden() && (p.pressed || p.latched || ctx.Dragging()) {
		ctx.Interrupt()
	}
	ctx.In.Device = device
	p.pressed, p.latched, p.mouseMoves = false, false, 0
	p.padUsed = p.padUsed || device == input.Gamepad
	if was == input.Mouse {
		p.free = false
		p.cursor.jumpTo(ctx.MiddlePx())
		p.ToGarden()
	}
}

// wake takes up the keyboard if the player presses a key that only a player with no mouse needs.
// Until then the arrows move the view.
func (p *Pointer) wake() {
	ctx, in := p.ctx, p.ctx.In
	// In a slow frame, a whole name and its Enter may come with the key that began the renaming.
	if in.Mouseless() || !in.AnyKey() || ctx.Dragging() || ctx.Popup.IsOpen() || in.JustPressed(input.Rename) {
		return
	}
	inGarden := ctx.HasGarden() && ctx.Playing()
	switch {
	case inGarden && in.Take(input.Confirm):
	case inGarden && in.JustPressed(input.ToCards):
	case in.JustPressed(input.Previous) || in.JustPressed(input.Next):
	case ctx.Sheets.AnyOpen() && in.JustPressed(input.FreeCursor):
	default:
		return
	}
	p.use(input.Keyboard)
}

// wakeForFocus is wake for the key that moves the focus, if no layer has used it.
func (p *Pointer) wakeForFocus() {
	if p.focus() == nil && !p.ctx.Dragging() && p.ctx.In.JustPressed(input.NextWidget) {
		p.use(input.Keyboard)
	}
}

// chooseWords has the catalogue speak of the device in use.
func (p *Pointer) chooseWords() {
	if p.ctx.In.Mouseless() {
		assets.PreferPhrases(mouselessPhrases)
	} else {
		assets.PreferPhrases("")
	}
}

// scaleFor is the pixels to a point. A player with a gamepad sits further off, or has a small screen.
func (p *Pointer) scaleFor(size image.Point, density float32) float32 {
	scale := p.ctx.Kit.ScaleFor(size, density)
	switch {
	case p.padUsed:
		return min(scale*p.tuning.PadScale, widget.ScaleWithStrip(size))
	case p.ctx.In.Mouseless():
		return min(scale, widget.ScaleWithStrip(size))
	default:
		return scale
	}
}

// windowPx is the size of the window above the strip of hints.
func (p *Pointer) windowPx() mgl32.Vec2 { return p.ctx.MiddlePx().Mul(2) }
