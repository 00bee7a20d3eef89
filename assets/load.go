package assets

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"nishiki/internal/lib/origin"
	"nishiki/internal/lib/tomlwalk"
)

// Tuning reads every registered section. It applies the embedded file, then the settings, then the keys that an
// override changes. An override that equals the default is ignored, or else an exported folder would undo all the
// settings.
func (f Files) Tuning(settings ...Setting) (*Tuning, error) {
	defaults, err := readDefaults()
	if err != nil {
		return nil, err
	}
	t := defaults.Copy()
	if errs := new(Overrides).apply(f, t); len(errs) > 0 {
		return nil, errs[0]
	}
	changed := t.Changes(defaults)
	for _, s := range slices.Concat(settings, changed) {
		if err := t.set(s.Key, s.Value); err != nil {
			return nil, err
		}
	}
	return t, nil
}

func readDefaults() (*Tuning, error) {
	t := &Tuning{}
	for _, s := range sections {
		t.values = append(t.values, reflect.New(s.typ))
		text := s.defaults()
		if len(text) == 0 && s.mod != "" {
			return nil, fmt.Errorf(
				"%s: it has no defaults for %s; write assets/%s, and give that folder as its Mod's Assets",
				origin.Name(s.mod),
				s.name,
				s.file(),
			)
		}
		given, err := t.read(Files{}.Where(s.file()), s.name, text)
		if err != nil {
			return nil, err
		}
		for _, tunable := range s.tunables {
			if !slices.ContainsFunc(given, func(s Setting) bool { return s.Key == tunable.Key }) {
				return nil, fmt.Errorf("%s: no default for %s", s.file(), tunable.Key)
			}
		}
	}
	return t, t.readMods()
}

// readMods applies the mods' changes to the defaults.
func (t *Tuning) readMods() error {
	if len(*origin.Layers()) == 0 {
		return nil
	}
	names, err := Files{}.List("tuning", ".toml")
	for _, name := range names {
		all, readErr := versions(name)
		err = cmp.Or(err, readErr)
		for _, v := range all {
			_, readErr := t.read(v.where, sectionOf(name), v.text)
			err = cmp.Or(err, readErr)
		}
	}
	return err
}

// Overrides reloads the tuning of a folder. It remembers each file's values from when the file was last valid. The zero
// value is ready to use.
type Overrides struct{ good map[string][]Setting }

// Read applies the tuning files to the defaults. A broken file adds an error, and keeps its last valid values.
func (o *Overrides) Read(f Files) (*Tuning, []error) {
	t := Defaults()
	return t, o.apply(f, t)
}

func (o *Overrides) apply(f Files, t *Tuning) (errs []error) {
	names, err := f.List("tuning", ".toml")
	if err != nil {
		errs, names = append(errs, err), slices.Sorted(maps.Keys(o.good))
	}
	good := map[string][]Setting{}
	for _, name := range names {
		text, err := f.override(name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err == nil {
			good[name], err = t.Copy().read(f.path(name), sectionOf(name), text)
		}
		if err != nil {
			errs, good[name] = append(errs, err), o.good[name]
		}
		for _, s := range good[name] {
			_ = t.set(s.Key, s.Value) // read has checked the value
		}
	}
	o.good = good
	return errs
}

// sectionOf is the part before the dot in the keys of a file.
func sectionOf(name string) string {
	return strings.TrimSuffix(strings.ToLower(path.Base(name)), ".toml")
}

// read applies one file and returns what it gave.
func (t *Tuning) read(path, section string, text []byte) (given []Setting, err error) {
	err = scan(path, section, text, func(s Setting) error {
		given = append(given, s)
		return t.set(s.Key, s.Value)
	})
	return given, err
}

// scan calls use for each key of a file. With no section, keys are written in full.
func scan(path, section string, text []byte, use func(Setting) error) error {
	given := map[string]bool{}
	return tomlwalk.Walk(path, text, func(line *unstable.Node, _ int) error {
		key, _ := tomlwalk.DottedKey(line)
		if line.Kind != unstable.KeyValue {
			if key == section { // a heading that repeats the file's name does no harm
				return nil
			}
			if section == "" {
				return fmt.Errorf("this file has no tables; write each key in full, as in %s.KEY", key)
			}
			return fmt.Errorf("a tuning file has no tables; put the keys of [%s] in %[1]s.toml", key)
		}
		if section != "" {
			key = section + "." + strings.TrimPrefix(key, section+".")
		}
		if given[key] {
			return fmt.Errorf("%s is given twice", key)
		}
		given[key] = true
		if kind := line.Value().Kind; kind == unstable.Array || kind == unstable.InlineTable {
			return fmt.Errorf(`%s takes one value, such as 0.5, true or "#c8b080"`, key)
		}
		return use(Setting{key, string(line.Value().Data)})
	})
}
