package play

import (
	"github.com/hajimehoshi/ebiten/v2"

	c "nishiki/components"
	"nishiki/render"
)

// followAmbient makes the window small, or large again, when the player has asked the interface for that.
func (w *window) followAmbient() {
	ambient := w.ui.Ambient()
	onTop := ambient && render.AmbientTuning.Of(w.Tuning).OnTop
	if onTop != w.onTop { // first, as a fullscreen window ignores it
		w.onTop = onTop
		ebiten.SetWindowFloating(onTop)
	}
	if ambient != w.placer.ambient {
		w.placer.setAmbient(ambient)
	}
}

// driftCamera holds still in a pause, so that the game can rest, and for a player who wants less motion.
func (w *window) driftCamera() {
	camera, tuning := &w.renderer.Camera, render.AmbientTuning.Of(w.Tuning)
	switch {
	case !w.ui.Ambient():
		camera.EndDrift()
	case w.paused || c.ClimateTuning.Of(w.Tuning).ReducedMotion:
		camera.Drift(tuning, 0)
	default:
		camera.Drift(tuning, w.dt)
	}
}
