package play

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"nishiki/assets"
	c "nishiki/components"
)

// tryPresets chooses the graphics on a first start, from the frames that it sees once the garden is there.
func (w *window) tryPresets(frame time.Duration) {
	wasStraining := w.straining
	w.strain(w.Trial != nil && !w.limiter.idle && !w.ui.Ambient() && w.loop.Settled())
	if !wasStraining || !w.straining {
		return
	}
	index, change, done := w.Trial.Frame(frame)
	if !change {
		return
	}
	preset := assets.Presets()[index]
	for _, setting := range preset.Settings {
		w.loop.Send(c.Tune(setting))
		if done && w.Settings != nil {
			w.Settings.Suggest(setting)
		}
	}
	if done {
		w.Trial = nil
		w.strain(false)
		w.tell(c.Notice{Text: assets.Say("menu.chosen_for_you", assets.Say("menu.preset."+preset.Name))})
	}
}

// strain makes each frame do the work of a moving camera, and wait for neither the display nor the frame cap.
// The view itself stays the player's.
func (w *window) strain(on bool) {
	if !on && !w.straining {
		return
	}
	w.straining = on
	w.renderer.Passes().RedrawAll = on
	ebiten.SetVsyncEnabled(!on)
}
