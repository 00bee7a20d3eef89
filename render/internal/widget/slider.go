package widget

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/internal/lib/scalar"
	"nishiki/render/internal/input"
)

// Slider shows a share from 0 to 1. While the player moves it, it returns the new share and true.
// With the focus, the left and right keys move it.
func (k *Kit) Slider(id, label string, r Rect, share float32) (float32, bool) {
	const knob, keyStep = 18, 0.05
	track := r.Inset(knob/2, r.H/2-2.5)
	k.Name(label, track)
	k.Clicked(id, r)
	focused, _ := k.Focusable(id, r)
	held := k.pressed == id && !k.InputBlocked
	moved := true
	switch {
	case held:
		share = (k.Cursor()[0] - track.X) / track.W
	case focused && k.Take(input.Left):
		share -= keyStep
	case focused && k.Take(input.Right):
		share += keyStep
	default:
		moved = false
	}
	if moved {
		share = scalar.Clamp(share, 0, 1)
	}
	if held || k.Hot(r) {
		k.CursorShape = ebiten.CursorShapePointer
	}
	k.Meter(track, share)
	size := knob + 3*k.Hovered(id, held || k.Hot(r))
	k.Box(Around(mgl32.Vec2{track.X + share*track.W, r.Middle()[1]}, size, size), Round, k.Ink, 1)
	return share, moved
}
