package tuner

import (
	_ "embed"

	"nishiki/audio"
)

//go:embed soundhelp.toml
var soundHelpFile string

// soundManual tells the page what the keys of a sound's file take and do.
type soundManual struct {
	Keys       []keyHelp `json:"keys"`
	Parameters []keyHelp `json:"parameters"`

	EventForms map[string]audio.Form `json:"eventForms" toml:"-"`
	LayerForms map[string]audio.Form `json:"layerForms" toml:"-"`
}

type keyHelp struct {
	Name  string  `json:"name"`
	Title string  `json:"title"`
	Help  string  `json:"help"`
	Fine  float64 `json:"fine"`
}

func newSoundManual() soundManual {
	manual := mustDecode[soundManual](soundHelpFile)
	manual.EventForms = audio.EventForms()
	manual.LayerForms = audio.LayerForms()
	return manual
}

// form describes a key of a layer, which counts from 1, or with 0 a key of the whole event.
func (m *soundManual) form(layer int, key string) (form audio.Form, known bool) {
	forms := m.LayerForms
	if layer == 0 {
		forms = m.EventForms
	}
	form, known = forms[key]
	return form, known
}
