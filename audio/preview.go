package audio

import (
	"fmt"

	"nishiki/assets"
	"nishiki/audio/internal/score"
)

// Form tells an editor what a key of an event's file takes.
type Form = score.Form

// Spec is the name and range of a number in an event's file.
type Spec = score.Spec

// EventForms describes the keys above an event's first layer, by name.
func EventForms() map[string]Form { return score.EventForms() }

// LayerForms describes the keys of a layer, by name.
func LayerForms() map[string]Form { return score.LayerForms() }

// Describe reads an event's file, such as sounds/splash.toml, as if it had this text.
func Describe(files assets.Files, name string, text []byte) (Event, error) {
	e, err := score.Parse(files, name, text)
	if err != nil {
		return Event{}, err
	}
	return describe(e, name), nil
}

// Take says how to mix a preview.
type Take struct {
	Values  map[string]float32 // of parameters; the others have their example values
	Seed    uint64
	Solo    int     // the only layer to play, from 1; 0 plays all
	Seconds float64 // the longest that it may be
}

// Preview is like Bank.WAV for one event's file, and leaves off the silence after the event has ended.
func Preview(files assets.Files, name string, tuning *assets.Tuning, take Take) ([]byte, error) {
	e, err := score.Read(files, name)
	if err != nil {
		return nil, err
	}
	if take.Solo < 0 || take.Solo > len(e.Layers) {
		return nil, fmt.Errorf("%s has no layer %d", name, take.Solo)
	}
	if take.Solo > 0 {
		e.Layers = e.Layers[take.Solo-1 : take.Solo]
	}
	bank := &Bank{events: map[string]*score.Event{e.Name: e}}
	return bank.record(e.Name, tuning, take, (*Mixer).hasDiedAway)
}

// hasDiedAway reports whether nothing plays, and the last block had no echo that could be heard.
func (m *Mixer) hasDiedAway(last *block) bool {
	const inaudible = 0.0003 // 70 dB under full scale
	for _, frame := range last {
		if max(frame[0], -frame[0], frame[1], -frame[1]) > inaudible {
			return false
		}
	}
	return len(m.playing) == 0
}
