package ui

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/procgen/terrain"
	"nishiki/render"
)

// garden is what the interface needs of render.Renderer.
type garden interface {
	easel
	Shore() *terrain.Shore
	KoiAt(pixel mgl32.Vec2, reachPx float32) c.ID
	KoiAround(ids []c.ID, pixel mgl32.Vec2, reachPx float32) []c.ID
	Pose(id c.ID) (c.Pose, bool)
	Mark(id c.ID, strength float32)
	Carry(at mgl32.Vec2)
	ThingAt(pixel mgl32.Vec2) c.ID
	GuestAt(pixel mgl32.Vec2) c.ID
	Lift(id c.ID, over c.Placement)
	Pretend(sky c.Sky)
	DrawPortrait(onto *ebiten.Image, who render.Sitter, how render.Sitting)
}

// camera is what it needs of render.Camera.
type camera interface {
	Orbit(yaw, pitch float32)
	Pan(right, away float32)
	Drag(from, to mgl32.Vec2)
	Zoom(factor float32, pixel mgl32.Vec2)
	Centre(at mgl32.Vec2)
	Approach(distanceM float32)
	Home()
	Under(pixel mgl32.Vec2, heightM float32) mgl32.Vec2
	Pixel(at mgl32.Vec3) (pixel mgl32.Vec2, perMetre float32)
}

// aim is the place on the water's level that shows under the cursor.
func (i *Interface) aim() mgl32.Vec2 { return i.camera.Under(i.in.Cursor, 0) }

// aimsAtWater reports whether the cursor is over uncovered water.
func (i *Interface) aimsAtWater() bool {
	_, wet := i.garden.Shore().PondAt(i.aim())
	return wet && i.exposed
}

// onScreen is where a place on the water shows and how long a metre is there, in points.
func (i *Interface) onScreen(at mgl32.Vec2) (point mgl32.Vec2, perMetre float32) {
	pixel, perMetre := i.camera.Pixel(mgl32.Vec3{at[0], 0, at[1]})
	return i.kit.Points(pixel), perMetre / i.kit.PerPt
}

// squash is how much a circle on the water is flattened at a pixel: 1 seen from straight above.
func (i *Interface) squash(pixel mgl32.Vec2) float32 {
	const stepPx = 8
	at := i.camera.Under(pixel, 0)
	across, down := i.camera.Under(pixel.Add(mgl32.Vec2{stepPx, 0}), 0), i.camera.Under(pixel.Add(mgl32.Vec2{0, stepPx}), 0)
	return min(across.Sub(at).Len()/down.Sub(at).Len(), 1)
}

// middlePx is the middle of the window.
func (i *Interface) middlePx() mgl32.Vec2 { return i.kit.Screen.Middle().Mul(i.kit.PerPt) }

// strayed reports whether the cursor is far enough from a pixel to be dragging.
func (i *Interface) strayed(from mgl32.Vec2) bool {
	return i.in.Cursor.Sub(from).Len() > i.kit.DragFrom*i.kit.PerPt
}
