package tuner

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"nishiki/assets"
)

// values are tunables by key, each written as for --set.
type values map[string]string

// on lays them over a tuning, and so checks them.
func (v values) on(tuning *assets.Tuning) (_ *assets.Tuning, err error) {
	for _, key := range slices.Sorted(maps.Keys(v)) {
		if tuning, err = tuning.With(key, v[key]); err != nil {
			return nil, err
		}
	}
	return tuning, nil
}

// changed is what a tuning has otherwise than the defaults.
func (t *tuner) changed(tuning *assets.Tuning) values {
	v := values{}
	for _, s := range tuning.Changes(t.defaults) {
		v[s.Key] = s.Value
	}
	return v
}

// set writes values into the tuning files as they are now. If one cannot be set, none is.
func (t *tuner) set(f folder, wanted values) error {
	tuning, err := wanted.on(t.defaults)
	if err != nil {
		return err
	}
	saves := map[string][]byte{}
	for _, outline := range t.outlines {
		entries := slices.DeleteFunc(slices.Concat(outline.Groups...), func(e assets.Entry) bool { return wanted[e.Key] == "" })
		if len(entries) == 0 {
			continue
		}
		d, err := f.read("tuning/" + outline.Name + ".toml")
		if err != nil {
			return err
		}
		text := bytes.Clone(d.text)
		for _, entry := range entries {
			if text, err = splice(text, d.newline(), entry, tuning.Value(entry.Key)); err != nil {
				return fmt.Errorf("%s must be mended in a text editor first: %s", d.name, strings.TrimPrefix(err.Error(), "toml: "))
			}
		}
		if !bytes.Equal(text, d.text) {
			saves[d.name] = d.with(text)
		}
	}
	for name, raw := range saves {
		if err := f.write(name, raw); err != nil {
			return err
		}
	}
	return nil
}
