package ui

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/internal/lib/scalar"
)

var (
	leftKeys, rightKeys         = []ebiten.Key{ebiten.KeyA, ebiten.KeyArrowLeft}, []ebiten.Key{ebiten.KeyD, ebiten.KeyArrowRight}
	nearKeys, awayKeys          = []ebiten.Key{ebiten.KeyS, ebiten.KeyArrowDown}, []ebiten.Key{ebiten.KeyW, ebiten.KeyArrowUp}
	turnLeftKeys, turnRightKeys = []ebiten.Key{ebiten.KeyQ}, []ebiten.Key{ebiten.KeyE}
)

// view steers the camera.
type view struct {
	followed          profile
	orbiting, panning bool
}

func (v *view) step(i *Interface) {
	in, k := &i.in, i.kit
	if v.orbiting && (in.Right.Down || in.Right.Released) {
		turn := k.Points(i.moved).Mul(mgl32.DegToRad(k.OrbitRate))
		i.camera.Orbit(-turn[0], turn[1])
	}
	if v.panning && (in.Middle.Down || in.Middle.Released) {
		v.drag(i)
	}
	v.orbiting = in.Right.Down && (v.orbiting || in.Right.Pressed && i.exposed)
	v.panning = in.Middle.Down && (v.panning || in.Middle.Pressed && i.exposed)
	if v.orbiting || v.panning {
		i.pointer = ebiten.CursorShapeMove
	}
	if in.Wheel != 0 && i.exposed {
		v.zoom(i, scalar.Clamp(in.Wheel, -8, 8), in.Cursor)
	}
	if !i.typing() && i.sheets.open == nil {
		v.steerByKeys(i)
	}
	if pose, there := i.garden.Pose(v.followed.id); there {
		i.camera.Centre(pose.Ground())
	} else {
		v.unfollow()
	}
}

func (v *view) steerByKeys(i *Interface) {
	if way := (mgl32.Vec2{i.in.Axis(leftKeys, rightKeys), i.in.Axis(nearKeys, awayKeys)}); way.Len() > 0 {
		way = way.Normalize().Mul(i.kit.PanSpeed * i.dt)
		i.camera.Pan(way[0], way[1])
		v.unfollow()
	}
	if turn := i.in.Axis(turnLeftKeys, turnRightKeys); turn != 0 {
		i.camera.Orbit(turn*mgl32.DegToRad(i.kit.TurnSpeed)*i.dt, 0)
	}
}

// drag keeps the ground under the cursor.
func (v *view) drag(i *Interface) {
	if i.moved.Len() > 0 {
		i.camera.Drag(i.in.Cursor.Sub(i.moved), i.in.Cursor)
		v.unfollow()
	}
}

func (v *view) zoom(i *Interface, notches float32, pixel mgl32.Vec2) {
	i.camera.Zoom(float32(math.Pow(float64(i.kit.ZoomStep), -float64(notches))), pixel)
}

// tilt looks straight down, or back at a slant if it does already.
func (v *view) tilt(i *Interface) {
	if i.squash(i.middlePx()) < 0.98 {
		i.camera.Orbit(0, scalar.Tau/4)
	} else {
		i.camera.Orbit(0, -scalar.Tau/10)
	}
}

func (v *view) home(i *Interface) {
	v.unfollow()
	i.camera.Home()
}

func (v *view) follow(i *Interface, id c.ID) {
	v.followed.watch(id)
	i.camera.Approach(i.kit.FollowDistance)
}

// unfollow keeps the koi's name, for the sign that is fading out.
func (v *view) unfollow() { v.followed.id = c.Nobody }
