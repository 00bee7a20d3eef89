package play

import (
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
