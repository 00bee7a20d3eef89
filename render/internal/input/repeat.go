package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Repeater presses a held direction again and again, as a keyboard repeats a letter.
type Repeater struct{ waitS float32 }

var arrowKeys = []ebiten.Key{ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight}

// Apply adds any press that is due to a frame. withKeys repeats the arrow keys as well as the pad.
func (r *Repeater) Apply(f *Frame, withKeys bool, dt, delayS, periodS float32) {
	const directions = Cross | stickButtons
	isArrow := func(key ebiten.Key) bool { return withKeys && slices.Contains(arrowKeys, key) }
	key := slices.IndexFunc(f.Held, isArrow)
	held := f.Pad.Down&directions != 0 || key >= 0
	if !held || f.Pad.Pressed&directions != 0 || slices.ContainsFunc(f.Pressed, isArrow) {
		r.waitS = delayS
		return
	}
	r.waitS -= dt
	if r.waitS > 0 {
		return
	}
	r.waitS = periodS
	f.Pad.Pressed |= f.Pad.Down & directions
	if key >= 0 {
		f.Pressed = append(slices.Clip(f.Pressed), f.Held[key])
	}
}
