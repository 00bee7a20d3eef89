package assets

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// eachEmbeddedKey visits every key of the game's tuning, with the line over it.
func eachEmbeddedKey(t *testing.T, visit func(section, key, value, above string)) {
	t.Helper()
	names, err := fs.Glob(embedded, "tuning/*.toml")
	if err != nil || len(names) == 0 {
		t.Fatalf("found no tuning files: %v", err)
	}
	for _, name := range names {
		text, err := Files{}.Text(name)
		if err != nil {
			t.Fatal(err)
		}
		above := ""
		for line := range strings.Lines(string(text)) {
			line = strings.TrimSpace(line)
			if key, value, found := strings.Cut(line, "="); found && !strings.HasPrefix(line, "#") {
				visit(strings.TrimSuffix(path.Base(name), ".toml"), strings.TrimSpace(key), strings.TrimSpace(value), above)
			}
			above = line
		}
	}
}

func TestEveryKeyHasHelp(t *testing.T) {
	help := regexp.MustCompile(`^#.*\pL`)
	eachEmbeddedKey(t, func(section, key, _, above string) {
		if !help.MatchString(above) {
			t.Errorf("%s.%s needs a comment on the line over it", section, key)
		}
	})
}

// The packages that register the real sections lie above this one, so this makes up a struct for each file.
func registerEmbedded(t *testing.T) {
	forgetSections(t)
	fields := map[string][]reflect.StructField{}
	eachEmbeddedKey(t, func(name, key, value, _ string) {
		field := reflect.StructField{Name: strings.ToUpper(key[:1]) + key[1:], Type: reflect.TypeFor[float32](), Tag: `range:"-1e30,1e30"`}
		switch {
		case strings.HasPrefix(value, `"#`):
			field.Type = reflect.TypeFor[Color]()
		case value[0] == '"':
			return
		case value[0] == 't', value[0] == 'f':
			field.Type = reflect.TypeFor[bool]()
		}
		fields[name] = append(fields[name], field)
	})
	for name, fields := range fields {
		s := section{name: name, typ: reflect.StructOf(fields)}
		for _, field := range fields {
			s.tunables = append(s.tunables, describe("", name, field))
		}
		sections = append(sections, s)
	}
}

func TestAnOverrideKeepsTheOtherDefaults(t *testing.T) {
	registerEmbedded(t)
	got, err := overrides(t, map[string]string{"tuning/loop.toml": "tick_hz = 17"}).Tuning()
	if err != nil {
		t.Fatal(err)
	}
	defaults := Defaults()
	for i, s := range sections {
		for j, tunable := range s.tunables {
			value := got.values[i].Elem().Field(j)
			standard := defaults.values[i].Elem().Field(j)
			if tunable.Key == "loop.tick_hz" {
				if value.Float() != 17 || standard.Float() <= 17 {
					t.Errorf("tick_hz is %v, and by default %v", value, standard)
				}
			} else if !value.Equal(standard) {
				t.Errorf("%s changed from %v to %v", tunable.Key, standard, value)
			}
		}
	}
}

func TestEveryTunableNeedsADefault(t *testing.T) {
	registerEmbedded(t)
	loop := &sections[slices.IndexFunc(sections, func(s section) bool { return s.name == "loop" })]
	loop.tunables = append(loop.tunables, Tunable{Key: "loop.forgotten"})
	_, err := Files{}.Tuning()
	wantError(t, err, "loop.toml", "no default for loop.forgotten")
}

func TestTextPrefersTheOverride(t *testing.T) {
	const name = "tuning/loop.toml"
	if text, err := overrides(t, map[string]string{name: "\ufeffmine"}).Text(name); string(text) != "mine" || err != nil {
		t.Errorf("with an override: %q, %v", text, err)
	}
	if text, err := overrides(t, nil).Text(name); !strings.Contains(string(text), "tick_hz") || err != nil {
		t.Errorf("with none: %q, %v", text, err)
	}
	if _, err := overrides(t, nil).Text("shaders/missing.kage"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("with neither: %v", err)
	}
}

func TestOpenNamesAMissingFolder(t *testing.T) {
	_, err := Open(filepath.Join(t.TempDir(), "typo"))
	wantError(t, err, "typo")
}
