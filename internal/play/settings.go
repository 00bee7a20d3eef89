package play

import (
	"time"

	"nishiki/assets"
	c "nishiki/components"
)

// send passes on a command from the interface. A tunable that the player changes is a setting to remember.
func (w *window) send(command c.Command) {
	if tune, isTune := command.(c.Tune); isTune && w.Settings != nil {
		w.Settings.Set(assets.Setting(tune))
		w.Trial = nil
	}
	w.loop.Send(command)
}

// tryPresets chooses the graphics on a first start, from the frames that it sees once the garden is there.
func (w *window) tryPresets(frame time.Duration) {
	if w.Trial == nil || w.limited || !w.loop.Settled() {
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
		w.tell(c.Notice{Text: assets.Say("menu.chosen_for_you", assets.Say("menu.preset."+preset.Name))})
	}
}

func (w *window) saveSettings() {
	if w.Settings == nil {
		return
	}
	if err := w.Settings.Save(); err != nil {
		w.Warn("the settings will not be remembered: " + err.Error())
		w.tell(c.Notice{Text: assets.Say("menu.unsaved")})
		w.Settings = nil
	}
}
