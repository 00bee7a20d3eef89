package tuner

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/internal/settings/tomlfile"
)

// values are tunables by key, each written as for --set.
type values map[string]string

// fullKey is the key of a line of a tuning file, with the file's section in front.
func fullKey(file, key string) string {
	section := strings.TrimSuffix(strings.ToLower(path.Base(file)), ".toml") + "."
	return section + strings.TrimPrefix(key, section)
}

// changed returns the values of a tuning that differ from the defaults.
func (t *tuner) changed(tuning *assets.Tuning) values {
	v := values{}
	for _, s := range tuning.Changes(t.defaults) {
		v[s.Key] = s.Value
	}
	return v
}

// fromFiles returns the values that the tuning files change. It uses every good line of a broken file, so that the page
// shows what is saved.
func (t *tuner) fromFiles(f folder) values {
	tuning := t.defaults
	for _, name := range f.list("tuning") {
		file, _ := f.read(name) // the game's own reading reports what is wrong
		assignments, _ := tomlfile.Assignments(file.Text)
		for _, a := range assignments {
			key := fullKey(name, a.Key)
			if _, known := t.entries[key]; !known {
				continue
			}
			if next, err := tuning.With(key, a.Value); err == nil {
				tuning = next
			}
		}
	}
	return t.changed(tuning)
}

// setTyped sets one tunable to what was typed in its box.
func (t *tuner) setTyped(d *draft, key, typed string) error {
	value := normalise(typed)
	switch entry := t.entries[key]; entry.Kind {
	case "number", "whole":
		var err error
		value, err = numberBox{key, entry.Unit, float32(entry.Min), float32(entry.Max)}.read(typed)
		if err != nil {
			return err
		}
	case "color":
		value = readColor(typed)
	}
	return t.set(d, values{key: value})
}

// set writes values into the tuning files as they are now.
func (t *tuner) set(d *draft, wanted values) error {
	fromFiles := t.fromFiles(d.folder)
	for _, key := range slices.Sorted(maps.Keys(wanted)) {
		tuning, err := t.defaults.With(key, wanted[key])
		if err != nil {
			return err
		}
		section, _, _ := strings.Cut(key, ".")
		file := d.find("tuning/" + section + ".toml")
		before, err := d.current(file)
		if err != nil {
			return err
		}
		value := tuning.Value(key)
		needed := value != t.defaults.Value(key) || fromFiles[key] != ""
		text, err := splice(file, before.text, t.entries[key], value, needed)
		if err != nil {
			return err
		}
		if text != before.text {
			d.put(file, before, version{text, true})
		}
	}
	return nil
}

// splice changes one value in a tuning file's text, and nothing else: marshalling would drop comments and order.
// A key that the file lacks is added with its help, if it is needed there.
func splice(file, text string, entry assets.Entry, value string, needed bool) (string, error) {
	assignments, badLines := tomlfile.Assignments(text)
	if len(badLines) > 0 {
		return "", fmt.Errorf("%s:%d must be mended in a text editor first", file, badLines[0])
	}
	literal := tomlfile.Literal(value)
	for _, a := range slices.Backward(assignments) {
		if fullKey(file, a.Key) == entry.Key {
			return a.Whole.Replace(text, literal), nil
		}
	}
	if !needed {
		return text, nil
	}
	if entry.Help != "" {
		text = tomlfile.Append(text, "# "+entry.Help)
	}
	_, name, _ := strings.Cut(entry.Key, ".")
	return tomlfile.Append(text, name+" = "+literal), nil
}
