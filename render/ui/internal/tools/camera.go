package tools

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/koi"
	"nishiki/render/ui/internal/shell"
)

// cameraControl steers the camera.
type cameraControl struct {
	followed          koi.Profile
	orbiting, panning bool
}

func (v *cameraControl) controls(t *Tools) []shell.Control {
	turn := func(way float32) func() { return func() { t.Camera.Orbit(way*mgl32.DegToRad(t.Kit.TurnStep), 0) } }
	zoom := func(notches float32) func() { return func() { v.zoom(t, notches, t.MiddlePx()) } }
	controls := []shell.Control{
		{Action: input.TurnLeft, Icon: widget.TurnLeft, Tip: "garden.bar.turn_left", Do: turn(-1), Held: true},
		{Action: input.TurnRight, Icon: widget.TurnRight, Tip: "garden.bar.turn_right", Do: turn(1), Held: true},
		{Action: input.Tilt, Icon: widget.Tilt, Tip: "garden.bar.tilt", Do: func() { v.tilt(t) }},
		{Action: input.ZoomOut, Icon: widget.Minus, Tip: "garden.bar.zoom_out", Do: zoom(-2)},
		{Action: input.ZoomIn, Icon: widget.Plus, Tip: "garden.bar.zoom_in", Do: zoom(2)},
		{Action: input.ViewAll, Icon: widget.Home, Tip: "garden.bar.home", Do: func() { v.viewAll(t) }},
	}
	for n := range controls {
		controls[n].Bar = shell.CameraBar
	}
	return controls
}

func (v *cameraControl) step(t *Tools) {
	k, in := t.Kit, t.In
	orbit, pan := in.Secondary(), in.Pan()
	if v.orbiting && (orbit.Down || orbit.Released) {
		turn := k.Points(in.Moved()).Mul(mgl32.DegToRad(k.OrbitRate))
		t.Camera.Orbit(-turn[0], turn[1])
	}
	if v.panning && (pan.Down || pan.Released) {
		v.drag(t)
	}
	v.orbiting = orbit.Down && (v.orbiting || orbit.Pressed && t.Exposed)
	v.panning = pan.Down && (v.panning || pan.Pressed && t.Exposed)
	if v.orbiting || v.panning {
		t.CursorShape = ebiten.CursorShapeMove
	}
	if in.Zoom() != 0 && t.Exposed {
		v.zoom(t, scalar.Clamp(in.Zoom(), -8, 8), in.Cursor())
	}
	if !t.Sheets.AnyOpen() && !t.Popup.IsOpen() {
		v.steerByKeys(t)
		v.steerByPointer(t)
	}
	if pose, there := t.Garden.Pose(v.followed.ID); there {
		t.Camera.Centre(pose.Ground())
	} else {
		t.Unfollow()
	}
}

func (v *cameraControl) steerByKeys(t *Tools) {
	way := mgl32.Vec2{t.In.Axis(input.PanLeft, input.PanRight), t.In.Axis(input.PanBack, input.PanForward)}
	if way.Len() > 0 {
		way = way.Normalize().Mul(t.Kit.PanSpeed * t.Dt)
		t.Camera.Pan(way[0], way[1])
		t.Unfollow()
	}
	if turn := t.In.Axis(input.TurnLeft, input.TurnRight); turn != 0 {
		t.Camera.Orbit(turn*mgl32.DegToRad(t.Kit.TurnSpeed)*t.Dt, 0)
	}
}

// steerByPointer follows the cursor that pushes at the window's edge, the triggers and the right stick.
func (v *cameraControl) steerByPointer(t *Tools) {
	p := &t.Pointer
	if p.Push.Len() > 0 {
		t.Camera.Pan(p.Push[0], p.Push[1])
		t.Unfollow()
	}
	if p.Zoom != 0 && p.Aiming() {
		v.zoom(t, p.Zoom, t.In.Cursor())
	} else if p.Zoom != 0 {
		v.zoom(t, p.Zoom, t.MiddlePx())
	}
	if p.Focused() != "" { // the stick then scrolls the panel
		return
	}
	if turn := t.In.TakeRightStick().Mul(mgl32.DegToRad(t.Kit.TurnSpeed) * t.Dt); turn.Len() > 0 {
		t.Camera.Orbit(turn[0], turn[1]/2)
	}
}

// drag keeps the ground under the cursor.
func (v *cameraControl) drag(t *Tools) {
	if t.In.Moved().Len() > 0 {
		t.Camera.Drag(t.In.LastCursor(), t.In.Cursor())
		t.Unfollow()
	}
}

func (v *cameraControl) zoom(t *Tools, notches float32, pixel mgl32.Vec2) {
	t.Camera.Zoom(float32(math.Pow(float64(t.Kit.ZoomStep), -float64(notches))), pixel)
}

// tilt looks straight down. If the camera does that already, it goes back to a slant.
func (v *cameraControl) tilt(t *Tools) {
	if t.Squash(t.MiddlePx()) < 0.98 {
		t.Camera.Orbit(0, scalar.Tau/4)
	} else {
		t.Camera.Orbit(0, -scalar.Tau/10)
	}
}

func (v *cameraControl) viewAll(t *Tools) {
	t.Unfollow()
	t.Camera.Home()
}

func (v *cameraControl) drawSign(t *Tools) {
	stop := widget.Button{
		ID: "sign.following", Label: assets.Say("garden.sign.stop"), Tip: assets.Say("garden.sign.stop_following"), Hint: input.Cancel,
	}
	sign := shell.Sign{Icon: widget.Eye, Phrase: "garden.sign.following", Name: v.followed.Name, Button: stop}
	if t.Notices.DrawSign(t.Followed() != c.Nobody, sign) {
		t.Unfollow()
	}
}

// Follow keeps a koi in the middle of the view.
func (t *Tools) Follow(id c.ID) {
	t.camera.followed.Watch(id)
	t.Camera.Approach(t.Kit.FollowDistance)
}

// Followed is the koi that the camera follows, or c.Nobody.
func (t *Tools) Followed() c.ID { return t.camera.followed.ID }

// Unfollow reports whether a koi was being followed. Its name is kept for the sign, which fades out.
func (t *Tools) Unfollow() bool {
	was := t.Followed() != c.Nobody
	t.camera.followed.ID = c.Nobody
	return was
}
