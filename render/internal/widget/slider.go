package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
)

// Slider shows a share from 0 to 1. While it is held, it returns the one under the cursor and true.
func (k *Kit) Slider(r Rect, name string, share float32) (float32, bool) {
	const knob = 18
	track := r.Inset(knob/2, r.H/2-2.5)
	k.Name(name, track)
	k.Clicked(name, r)
	held := k.pressed == name && !k.Deaf
	if held {
		share = scalar.Clamp((k.Cursor()[0]-track.X)/track.W, 0, 1)
	}
	if held || k.Hot(r) {
		k.Pointer = ebiten.CursorShapePointer
	}
	k.Meter(track, share)
	size := knob + 3*k.Fade("slider "+name, held || k.Hot(r))
	k.Box(Around(mgl32.Vec2{track.X + share*track.W, r.Middle()[1]}, size, size), Round, k.Ink, 1)
	return share, held
}
