package shell

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
)

type pointerTuning struct {
	CursorSpeed float32 `range:"100,3000" unit:"pt/s"`
	StickCurve  float32 `range:"1,4"`
	KeyRampTime float32 `range:"0.01,3" unit:"s"`
	KeyStart    float32 `range:"0.01,1"`
	StrokeSpeed float32 `range:"0.1,1"`
	KoiSpeed    float32 `range:"0.1,1"`
	EaseTime    float32 `range:"0.001,0.5" unit:"s"`
	ClingReach  float32 `range:"0,120" unit:"pt"`
	Edge        float32 `range:"1,200" unit:"pt"`
	ZoomSpeed   float32 `range:"1,30" unit:"1/s"`
	RepeatDelay float32 `range:"0.1,2" unit:"s"`
	RepeatTime  float32 `range:"0.02,1" unit:"s"`
	PadScale    float32 `range:"1,2"`
}

var pointerSection = assets.Register[pointerTuning]("controls")

// Pointer stands in for the mouse while the player uses the keyboard alone or a gamepad. Its cursor either moves
// freely, or sits unseen on the control with the focus. So tools, tips and hover effects need not know the device.
type Pointer struct {
	// Suspended leaves the sticks and the buttons to a layer that has its own use for them.
	Suspended bool
	// Push is how far the view should move in this frame, right and away, in shares of the window's height.
	Push mgl32.Vec2
	// Zoom is how far the triggers zoom in this frame, in notches of the wheel.
	Zoom float32

	ctx      *Context
	tuning   *pointerTuning
	repeater input.Repeater
	garden   widget.Focus // among the controls around the garden
	yields   bool         // that focus came with a panel, so going back closes the panel too
	free     bool         // the player has asked for a free cursor in a sheet
	padUsed  bool
	tilted   bool // the stick has not come to rest since it was used for something else
	keysOnly bool

	mouse      mgl32.Vec2
	mouseMoves int // frames in which it has moved since the last key or button

	cursor     cursorMotion
	pressed    bool // the key or the button is down
	latched    bool // Grab holds the primary button down
	latchedFor int  // frames
	offers     offers
	offered    offers // in the last frame
}

// offers are what the layers say of the cursor in a frame.
type offers struct{ carry, cling bool }

// Aiming reports whether the cursor moves freely, and not with the focus.
func (p *Pointer) Aiming() bool {
	ctx := p.ctx
	switch {
	case !ctx.In.Mouseless() || p.Suspended || ctx.Popup.IsOpen() || ctx.Ambient:
		return false
	case ctx.Dragging():
		return true
	case ctx.Sheets.AnyOpen():
		return p.free
	default:
		return p.pressed || !p.garden.Active() && !ctx.PhotoMode
	}
}

// Focusing reports whether the cursor goes with the focus.
func (p *Pointer) Focusing() bool { return p.ctx.In.Mouseless() && !p.Aiming() }

// Focused is the id of the control with the focus, or empty.
func (p *Pointer) Focused() string {
	if f := p.focus(); f != nil {
		return f.ID()
	}
	return ""
}

// FocusOn gives the focus to a control, if the player has no mouse.
func (p *Pointer) FocusOn(id string) {
	if p.ctx.In.Mouseless() {
		p.free = false
		p.yields = false
		p.focus().MoveTo(id)
	}
}

// FocusOnPanel is FocusOn for a control of a panel that opens over the garden. Going back then closes the panel.
func (p *Pointer) FocusOnPanel(id string) {
	if p.ctx.In.Mouseless() {
		p.garden.MoveTo(id)
		p.yields = true
	}
}

// ToGarden takes the focus off the controls around the garden, so that the cursor moves freely again.
func (p *Pointer) ToGarden() {
	p.garden.MoveTo("")
	p.yields = false
}

// OfferCarry says that Grab would pick up what the cursor is on. Call it in each frame in which that is so.
func (p *Pointer) OfferCarry() {
	p.offers.carry = true
	p.ctx.Kit.Hint("controls.hint.carry", input.Grab)
}

// OfferCling says that the tool in use works on one koi, so the cursor should cling to those.
func (p *Pointer) OfferCling() { p.offers.cling = true }

// AwaitStickAtRest ignores the left stick until the player has let go of it.
func (p *Pointer) AwaitStickAtRest() { p.tilted = true }

// Koi is the one that the cursor clings to, or c.Nobody.
func (p *Pointer) Koi() c.ID {
	if !p.ctx.In.Mouseless() {
		return c.Nobody
	}
	return p.cursor.koi
}

// AimPoint is where the player points in the garden, even while the cursor is with the focus.
func (p *Pointer) AimPoint() mgl32.Vec2 {
	if p.ctx.In.Mouseless() {
		return p.ctx.Kit.Points(p.cursor.aim)
	}
	return p.ctx.Kit.Cursor()
}

// Invited reports whether to tell the player that they can play by keyboard.
func (p *Pointer) Invited() bool { return p.keysOnly && !p.ctx.In.Mouseless() }

// focus is that of the question, the sheet or the garden. It is nil in the garden for a player with a mouse.
func (p *Pointer) focus() *widget.Focus {
	ctx := p.ctx
	switch {
	case ctx.Popup.IsOpen():
		return ctx.Popup.focus
	case ctx.Sheets.AnyOpen():
		return &ctx.Sheets.stack[len(ctx.Sheets.stack)-1].focus
	case ctx.In.Mouseless():
		return &p.garden
	default:
		return nil
	}
}

func (p *Pointer) beginFocus() {
	f := p.focus()
	if f == nil {
		return
	}
	if f == &p.garden {
		f.Always = p.ctx.Ambient
		f.Origin = widget.Around(p.AimPoint(), 1, 1)
	} else {
		f.Always = p.Focusing()
	}
	p.ctx.Kit.BeginFocus(f)
}

// step moves the cursor and works the primary button. It comes before every layer's input.
func (p *Pointer) step() {
	ctx, in := p.ctx, p.ctx.In
	p.Push, p.Zoom = mgl32.Vec2{}, 0
	p.offered, p.offers = p.offers, offers{}
	if !in.Mouseless() {
		return
	}
	p.switchMode()
	if p.Aiming() {
		p.aim()
	} else {
		p.cursor.sitOn(p.focusPx())
	}
	if ctx.PhotoMode && p.inGarden() && !p.garden.Active() {
		p.moveViewForPhoto()
	}
	if p.inGarden() && !p.garden.Active() {
		p.zoomByTriggers()
	}
	p.cursor.cling(p)
	primary := p.work()
	in.Point(p.cursor.at, primary)
}

func (p *Pointer) inGarden() bool {
	ctx := p.ctx
	return !p.Suspended && !ctx.Ambient && !ctx.Sheets.AnyOpen() && !ctx.Popup.IsOpen() && !ctx.In.Captured()
}

// switchMode changes between the free cursor and the focus.
func (p *Pointer) switchMode() {
	const leavingTilt = 0.4
	ctx, in := p.ctx, p.ctx.In
	p.free = p.free && ctx.Sheets.AnyOpen() && (ctx.Popup.IsOpen() || p.Focused() == "")
	p.yields = p.yields && p.garden.ID() != ""
	switch {
	case p.offered.carry && in.JustPressed(input.Grab): // on a keyboard it has the key of FreeCursor
	case ctx.Sheets.AnyOpen() && !ctx.Popup.IsOpen() && !ctx.Dragging() && in.Take(input.FreeCursor):
		p.free = !p.free
		p.cursor.jumpTo(p.cursor.at)
		p.focus().MoveTo("")
	case !p.inGarden() || !p.garden.Active():
	case ctx.Dragging() || p.pressed || in.TakeLeftStick().Len() > leavingTilt:
		p.ToGarden()
	case in.JustPressed(input.Cancel):
		if !p.yields {
			in.Take(input.Cancel)
		}
		p.ToGarden()
	}
}

// focusPx is where the cursor waits while it does not move freely. With no focus, that is outside the window.
func (p *Pointer) focusPx() mgl32.Vec2 {
	if f := p.focus(); f.Active() && f.Place().H > 0 && !p.Suspended && !p.ctx.In.Captured() {
		return f.Place().Middle().Mul(p.ctx.Kit.PerPt)
	}
	return mgl32.Vec2{-1, -1}
}

// moveViewForPhoto leaves the arrow keys to the camera, and gives it the stick too.
func (p *Pointer) moveViewForPhoto() {
	in := p.ctx.In
	tilt := in.TakeLeftStick()
	p.Push = mgl32.Vec2{tilt[0], -tilt[1]}.Mul(p.ctx.Kit.PanSpeed * p.ctx.Dt)
	if in.Device == input.Keyboard {
		for _, way := range widget.Directions {
			in.Take(way.Action)
		}
	}
}

func (p *Pointer) zoomByTriggers() {
	in := p.ctx.In
	if in.Device != input.Gamepad {
		return
	}
	in.TakePad(input.ZoomIn)
	in.TakePad(input.ZoomOut)
	if in.Holding(input.ZoomIn) {
		p.Zoom += p.tuning.ZoomSpeed * p.ctx.Dt
	}
	if in.Holding(input.ZoomOut) {
		p.Zoom -= p.tuning.ZoomSpeed * p.ctx.Dt
	}
}

// work makes the primary button out of Confirm, which is held, and Grab, which is pressed once to lift and once to drop.
func (p *Pointer) work() input.Button {
	const liftFrames = 3 // within which a layer takes up what was grabbed
	ctx, in := p.ctx, p.ctx.In
	was := p.pressed || p.latched
	var pressed bool
	switch {
	case p.latched:
		p.latchedFor++
		dropped := in.Take(input.Grab) || in.Take(input.Confirm)
		p.latched = !dropped && (ctx.Dragging() || p.latchedFor < liftFrames)
	case p.pressed:
		p.pressed = in.Holding(input.Confirm)
	case p.offered.carry && !ctx.Dragging() && in.Take(input.Grab):
		pressed, p.latched, p.latchedFor = true, true, 0
	case p.Aiming() && in.Take(input.Confirm):
		pressed, p.pressed = true, in.Holding(input.Confirm)
	}
	down := p.pressed || p.latched
	button := input.Button{Pressed: pressed, Down: down, Released: (was || pressed) && !down}
	if p.Aiming() && (button.Pressed || button.Released) {
		p.cursor.settle()
	}
	return button
}
