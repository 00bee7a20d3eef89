package play

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/gametext"
)

// followLocale changes the language and the units as soon as their tunables have changed.
func (w *window) followLocale() {
	chosen := *gametext.LocaleTuning.Of(w.Tuning)
	if chosen == w.spoken {
		return
	}
	w.spoken = chosen
	if err := w.Locale.Apply(w.Files, w.Tuning); err != nil {
		w.warnAndTell(assets.Complaint(err))
	}
	w.loop.Send(c.Repaint{}) // cards have words on them
}
