package shell

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/procgen/terrain"
	"nishiki/render"
	"nishiki/render/ui/internal/card"
)

// Garden is what the interface needs of render.Renderer.
type Garden interface {
	card.Easel
	Shore() *terrain.Shore
	KoiAt(pixel mgl32.Vec2, reachPx float32) c.ID
	KoiAround(ids []c.ID, pixel mgl32.Vec2, reachPx float32) []c.ID
	Pose(id c.ID) (c.Pose, bool)
	Mark(id c.ID, strength float32)
	Carry(at mgl32.Vec2)
	ThingAt(pixel mgl32.Vec2) c.ID
	GuestAt(pixel mgl32.Vec2) c.ID
	VisitorAt(pixel mgl32.Vec2, reachPx float32) (kind string)
	FindVisitor(kind string) (at mgl32.Vec2, here bool)
	DrawVisitor(onto *ebiten.Image, portrait render.VisitorPortrait)
	Lift(id c.ID, over c.Placement)
	Preview(ghosts []render.Ghost, fit bool)
	SetFade(fade render.Fade)
	Pretend(sky c.Sky)
	DrawPortrait(onto *ebiten.Image, who render.Sitter, how render.Sitting)
}

// Camera is what the interface needs of render.Camera.
type Camera interface {
	Orbit(yaw, pitch float32)
	Pan(right, away float32)
	Drag(from, to mgl32.Vec2)
	Zoom(factor float32, pixel mgl32.Vec2)
	Centre(at mgl32.Vec2)
	Approach(distanceM float32)
	Home()
	Under(pixel mgl32.Vec2, heightM float32) mgl32.Vec2
	PlaceUnder(pixel mgl32.Vec2) mgl32.Vec2
	Pixel(at mgl32.Vec3) (pixel mgl32.Vec2, perMetre float32)
}

// HasGarden reports whether the garden has been made. Until then, the title covers the window.
func (ctx *Context) HasGarden() bool { return ctx.Garden.Shore() != nil }

// Aim is the place on the land or the water that shows under the cursor.
func (ctx *Context) Aim() mgl32.Vec2 { return ctx.PlaceUnder(ctx.In.Cursor()) }

// PlaceUnder is the place on the land or the water that shows at a pixel.
func (ctx *Context) PlaceUnder(pixel mgl32.Vec2) mgl32.Vec2 { return ctx.Camera.PlaceUnder(pixel) }

// surfaceM is the height of the land or the water at a place.
func (ctx *Context) surfaceM(at mgl32.Vec2) float32 {
	if !ctx.HasGarden() {
		return 0
	}
	return max(ctx.Garden.Shore().Height(at), 0)
}

// AimsAtWater reports whether the cursor is over uncovered water.
func (ctx *Context) AimsAtWater() bool {
	_, wet := ctx.Garden.Shore().PondAt(ctx.Aim())
	return wet && ctx.Exposed
}

// OnScreen is where a place on the land or the water shows and how long a metre is there, in points.
func (ctx *Context) OnScreen(at mgl32.Vec2) (point mgl32.Vec2, perMetre float32) {
	pixel, perMetre := ctx.Camera.Pixel(mgl32.Vec3{at[0], ctx.surfaceM(at), at[1]})
	return ctx.Kit.Points(pixel), perMetre / ctx.Kit.PerPt
}

// Squash is how much a circle on the water is flattened at a pixel: 1 seen from straight above.
func (ctx *Context) Squash(pixel mgl32.Vec2) float32 {
	const stepPx = 8
	at := ctx.Camera.Under(pixel, 0)
	across := ctx.Camera.Under(pixel.Add(mgl32.Vec2{stepPx, 0}), 0)
	down := ctx.Camera.Under(pixel.Add(mgl32.Vec2{0, stepPx}), 0)
	return min(across.Sub(at).Len()/down.Sub(at).Len(), 1)
}

// MiddlePx is the middle of the window.
func (ctx *Context) MiddlePx() mgl32.Vec2 { return ctx.Kit.Screen.Middle().Mul(ctx.Kit.PerPt) }

// Strayed reports whether the cursor is far enough from a pixel to be dragging. What was grabbed needs no distance.
func (ctx *Context) Strayed(from mgl32.Vec2) bool {
	return ctx.Pointer.latched || ctx.In.Cursor().Sub(from).Len() > ctx.Kit.DragFrom*ctx.Kit.PerPt
}
