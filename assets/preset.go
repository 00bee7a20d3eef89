package assets

import "slices"

// Setting is one key with a value, written as for Tuning.With.
type Setting struct{ Key, Value string }

// Preset is a named choice of graphics settings. All presets have the same keys.
type Preset struct {
	Name     string
	Settings []Setting
}

// Presets lists low, medium and high.
func Presets() []Preset {
	var presets []Preset
	for _, name := range [...]string{"low", "medium", "high"} {
		path := "presets/" + name + ".toml"
		text, _ := embedded.ReadFile(path)
		preset := Preset{Name: name}
		if err := scan(path, "", text, func(s Setting) error {
			preset.Settings = append(preset.Settings, s)
			return nil
		}); err != nil {
			panic(err)
		}
		presets = append(presets, preset)
	}
	return presets
}

// InForce reports whether a tuning has every value of the preset.
func (p Preset) InForce(t *Tuning) bool {
	return !slices.ContainsFunc(p.Settings, func(s Setting) bool { return t.Value(s.Key) != s.Value })
}

// ReadSettings reads a file of lines such as water.caustics = false. Each must suit its tunable.
func ReadSettings(path string) ([]Setting, error) {
	text, err := readText(path)
	if err != nil {
		return nil, err
	}
	return Defaults().read(path, "", text)
}
