package audio

import (
	"fmt"
	"maps"
	"slices"

	"nishiki/assets"
	"nishiki/audio/internal/score"
)

// Bank holds the definitions of all sound events. It never changes, so threads can share it.
type Bank struct {
	events map[string]*score.Event
	listed []Event
}

// Event describes one event to a sound designer.
type Event struct {
	Name       string      `json:"name"`
	Help       string      `json:"help"` // the comment that opens its file
	File       string      `json:"file"` // among the assets, such as sounds/splash.toml
	Bus        string      `json:"bus"`
	Loop       bool        `json:"loop"`
	Parameters []Parameter `json:"parameters"` // those that its curves follow
}

// Parameter is a number that the game posts with an event.
type Parameter struct {
	Name    string  `json:"name"`
	Unit    string  `json:"unit"`
	Min     float32 `json:"min"` // the event's curves run from Min to Max
	Max     float32 `json:"max"`
	Default float32 `json:"default"`
}

// Load reads sounds/*.toml and the samples that they name. An error names the file, the line and the cause.
func Load(files assets.Files) (*Bank, error) {
	names, err := files.List(score.Folder, ".toml")
	if err != nil {
		return nil, err
	}
	b := &Bank{events: map[string]*score.Event{}}
	listed := map[string]Event{}
	for _, name := range names {
		e, err := score.Read(files, name)
		if err != nil {
			return nil, err
		}
		if b.events[e.Name] == nil || files.Where(name) != name { // an override wins, whatever its letters' case
			b.events[e.Name], listed[e.Name] = e, describe(e, name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(listed)) {
		b.listed = append(b.listed, listed[name])
	}
	return b, nil
}

// Check says what would be wrong with an event's file, such as sounds/splash.toml, if it had this text.
func Check(files assets.Files, name string, text []byte) error {
	_, err := score.Parse(files, name, text)
	return err
}

func describe(e *score.Event, file string) Event {
	described := Event{Name: e.Name, Help: e.Help, File: file, Bus: score.Buses[e.Bus], Loop: e.Loop, Parameters: []Parameter{}}
	for p, s := range score.Parameters {
		if from, to, used := e.Span(score.Parameter(p)); used {
			example := e.Example[p]
			described.Parameters = append(described.Parameters, Parameter{s.Name, s.Unit, min(from, example), max(to, example), example})
		}
	}
	return described
}

// Events lists the events in alphabetical order. The list is shared: read it only.
func (b *Bank) Events() []Event { return b.listed }

// example makes a cue for auditioning an event. Parameters that are not given take the event's example values.
func (b *Bank) example(event string, values map[string]float32) (cue, error) {
	e := b.events[event]
	if e == nil {
		return cue{}, fmt.Errorf(
			"no sound event is called %q; the nearest is %s",
			event,
			assets.Nearest(event, slices.Sorted(maps.Keys(b.events))),
		)
	}
	var names []string
	for _, s := range score.Parameters {
		names = append(names, s.Name)
	}
	c := cue{event: event, values: e.Example, audition: true}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		p := slices.Index(names, name)
		if p < 0 {
			return cue{}, fmt.Errorf("no parameter is called %q; the nearest is %s", name, assets.Nearest(name, names))
		}
		var err error
		if c.values[p], err = score.Parameters[p].Parse(fmt.Sprint(values[name])); err != nil {
			return cue{}, fmt.Errorf("%s %w", name, err)
		}
	}
	return c, nil
}
