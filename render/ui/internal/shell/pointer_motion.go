package shell

import (
	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
)

// cursorMotion is where the cursor of a player with no mouse is, and where it is going. Places are in pixels.
type cursorMotion struct {
	at  mgl32.Vec2
	aim mgl32.Vec2 // what it eases toward, and comes back to from the focus

	koi    c.ID        // the aim swims with this one
	place  *mgl32.Vec2 // or it stays on this place of the garden
	heldS  float32     // for how long an arrow key has been held
	stillS float32     // since the player last steered
}

// seekS is for how long after it stops the cursor looks for a koi. Later, one that swims past does not take it along.
const seekS = 0.3

func (m *cursorMotion) jumpTo(pixel mgl32.Vec2) {
	*m = cursorMotion{at: pixel, aim: pixel, stillS: seekS}
}

func (m *cursorMotion) sitOn(pixel mgl32.Vec2) { m.at = pixel }

// settle ends the easing, so that a press does not count as a drag. A cursor that was sent somewhere arrives there.
func (m *cursorMotion) settle() {
	if m.place != nil || m.koi != c.Nobody || m.stillS >= seekS {
		m.at = m.aim
	} else {
		m.aim = m.at
	}
}

// ClingTo sends the cursor to a koi, with which it then swims.
func (p *Pointer) ClingTo(koi c.ID) { p.send(p.cursor.aim, koi, nil) }

// GoToPlace sends the cursor to a place in the garden.
func (p *Pointer) GoToPlace(at mgl32.Vec2) { p.send(p.cursor.aim, c.Nobody, &at) }

// GoToPoint sends the cursor to a point of the window.
func (p *Pointer) GoToPoint(point mgl32.Vec2) { p.send(point.Mul(p.ctx.Kit.PerPt), c.Nobody, nil) }

func (p *Pointer) send(aim mgl32.Vec2, koi c.ID, place *mgl32.Vec2) {
	p.cursor = cursorMotion{at: p.cursor.at, aim: aim, koi: koi, place: place, stillS: seekS}
	p.cursor.follow(p)
}

// aim moves the cursor by the stick or the arrow keys.
func (p *Pointer) aim() {
	ctx, m := p.ctx, &p.cursor
	window := p.windowPx()
	if m.at[0] < 0 { // it was outside the window
		m.at = m.aim
	}
	m.stillS += ctx.Dt
	if way := p.steering(); way.Len() > 0 {
		step := way.Mul(p.speed() * ctx.Dt)
		m.aim = m.aim.Add(step)
		m.koi, m.place, m.stillS = c.Nobody, nil, 0
		p.pushAtEdge(step, window)
	}
	for axis := range m.aim {
		m.aim[axis] = scalar.Clamp(m.aim[axis], 0, window[axis]-1)
	}
	m.at = m.at.Add(m.aim.Sub(m.at).Mul(scalar.Ease(ctx.Dt, p.tuning.EaseTime)))
	if m.at.Sub(m.aim).Len() < 0.5 || ctx.Kit.ReducedMotion {
		m.at = m.aim
	}
}

// steering is the way in which the player steers, as a share of the full speed.
func (p *Pointer) steering() (way mgl32.Vec2) {
	in, m := p.ctx.In, &p.cursor
	if in.Device == input.Gamepad {
		tilt := in.TakeLeftStick()
		if in.Captured() {
			return way
		}
		return tilt.Mul(scalar.Pow(tilt.Len(), p.tuning.StickCurve-1))
	}
	for _, arrow := range [...]struct {
		action input.Action
		way    mgl32.Vec2
	}{{input.Left, mgl32.Vec2{-1, 0}}, {input.Right, mgl32.Vec2{1, 0}}, {input.Up, mgl32.Vec2{0, -1}}, {input.Down, mgl32.Vec2{0, 1}}} {
		if in.TakeHeld(arrow.action) {
			way = way.Add(arrow.way)
		}
	}
	if way.Len() == 0 {
		m.heldS = 0
		return way
	}
	share := scalar.Mix(p.tuning.KeyStart, 1, scalar.Smoothstep(0, p.tuning.KeyRampTime, m.heldS))
	m.heldS += p.ctx.Dt
	return way.Normalize().Mul(share)
}

// speed is the cursor's full speed now, in pixels a second.
func (p *Pointer) speed() float32 {
	ctx := p.ctx
	speed := p.tuning.CursorSpeed * ctx.Kit.PerPt
	switch {
	case p.pressed && !ctx.Dragging():
		return speed * p.tuning.StrokeSpeed
	case p.clings() && ctx.Garden.KoiAt(p.cursor.aim, ctx.Kit.PickReach*ctx.Kit.PerPt) != c.Nobody:
		return speed * p.tuning.KoiSpeed
	default:
		return speed
	}
}

// pushAtEdge moves the view by the part of a step that leads into the window's edge.
func (p *Pointer) pushAtEdge(step, window mgl32.Vec2) {
	if p.ctx.Sheets.AnyOpen() {
		return
	}
	edge := p.tuning.Edge * p.ctx.Kit.PerPt
	for axis, sign := range [...]float32{1, -1} {
		room := p.cursor.aim[axis]
		if step[axis] > 0 {
			room = window[axis] - room
		}
		p.Push[axis] = sign * step[axis] / window[1] * (1 - scalar.Smoothstep(0, edge, room))
	}
}

func (p *Pointer) clings() bool {
	return p.offered.cling && p.ctx.Playing() && !p.ctx.Dragging() && !p.pressed && !p.latched
}

// cling takes up a koi that the cursor has stopped near, and keeps the aim on what it clings to.
func (m *cursorMotion) cling(p *Pointer) {
	ctx := p.ctx
	switch {
	case !ctx.HasGarden() || p.pressed && !ctx.Dragging():
		return
	case !p.clings():
		m.koi = c.Nobody
	case m.koi == c.Nobody && m.place == nil && m.stillS > 0 && m.stillS-ctx.Dt < seekS && p.Aiming():
		m.koi = ctx.Garden.KoiAt(m.aim, p.tuning.ClingReach*ctx.Kit.PerPt)
	}
	m.follow(p)
}

// follow lets go of a koi that swims under a panel or out of the window, where a press would hit something else.
func (m *cursorMotion) follow(p *Pointer) {
	ctx := p.ctx
	if m.place != nil {
		point, _ := ctx.OnScreen(*m.place)
		m.aim = point.Mul(ctx.Kit.PerPt)
	}
	if m.koi == c.Nobody {
		return
	}
	if pixel, shows := ctx.KoiPixel(m.koi); shows {
		m.aim = pixel
	} else {
		m.koi = c.Nobody
	}
}

// KoiPixel is where a koi is, and whether it shows there.
func (ctx *Context) KoiPixel(koi c.ID) (pixel mgl32.Vec2, shows bool) {
	pose, swims := ctx.Garden.Pose(koi)
	pixel, _ = ctx.Camera.Pixel(pose.At)
	return pixel, swims && ctx.Kit.Exposed(pixel)
}
