package assets

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Tuning reads every registered section: first the embedded file, then the settings, then whichever keys an
// override names.
func (f Files) Tuning(settings ...Setting) (*Tuning, error) {
	t := &Tuning{}
	for _, s := range sections {
		t.values = append(t.values, reflect.New(s.typ))
		name := "tuning/" + s.name + ".toml"
		text, err := embedded.ReadFile(name)
		if err != nil {
			return nil, err
		}
		given, err := t.read(name, s.name, text)
		if err != nil {
			return nil, err
		}
		for _, tunable := range s.tunables {
			if !given[tunable.Key] {
				return nil, fmt.Errorf("%s: no default for %s", name, tunable.Key)
			}
		}
	}
	for _, s := range settings {
		if err := t.set(s.Key, s.Value); err != nil {
			return nil, err
		}
	}
	if err := f.readOverrides(t); err != nil {
		return nil, err
	}
	return t, nil
}

func (f Files) readOverrides(t *Tuning) error {
	if f.dir == "" {
		return nil
	}
	entries, err := os.ReadDir(f.path("tuning"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, entry := range entries {
		section, isTOML := strings.CutSuffix(strings.ToLower(entry.Name()), ".toml")
		if !isTOML || strings.HasPrefix(section, ".") { // editors and macOS leave hidden twins
			continue
		}
		name := "tuning/" + entry.Name()
		text, err := f.override(name)
		if err != nil {
			return err
		}
		if _, err := t.read(f.path(name), section, text); err != nil {
			return err
		}
	}
	return nil
}

// read applies one file and returns the keys that it gave.
func (t *Tuning) read(path, section string, text []byte) (map[string]bool, error) {
	given := map[string]bool{}
	return given, scan(path, section, text, func(s Setting) error {
		given[s.Key] = true
		return t.set(s.Key, s.Value)
	})
}

// scan calls use for each key of a file. With no section, keys are written in full.
func scan(path, section string, text []byte, use func(Setting) error) error {
	var parser unstable.Parser
	parser.Reset(text)
	fail := func(at unstable.Range, err error) error {
		return fmt.Errorf("%s:%d: %w", path, parser.Shape(at).Start.Line, err)
	}
	given := map[string]bool{}
	for parser.NextExpression() {
		line := parser.Expression()
		key, at := dottedKey(line)
		if line.Kind != unstable.KeyValue {
			if key == section { // a heading that repeats the file's name does no harm
				continue
			}
			return fail(at, fmt.Errorf("a tuning file has no tables; put the keys of [%s] in %[1]s.toml", key))
		}
		if section != "" {
			key = section + "." + strings.TrimPrefix(key, section+".")
		}
		if given[key] {
			return fail(at, fmt.Errorf("%s is given twice", key))
		}
		given[key] = true
		if kind := line.Value().Kind; kind == unstable.Array || kind == unstable.InlineTable {
			return fail(at, fmt.Errorf(`%s takes one value, such as 0.5, true or "#c8b080"`, key))
		}
		if err := use(Setting{key, string(line.Value().Data)}); err != nil {
			return fail(at, err)
		}
	}
	if syntax, ok := errors.AsType[*unstable.ParserError](parser.Error()); ok {
		at := parser.Range(syntax.Highlight)
		if bytes.HasPrefix(text[at.Offset:], []byte("#")) {
			return fail(at, errors.New(`# starts a comment here; a colour goes in quotes, as in "#c8b080"`))
		}
		return fail(at, syntax)
	}
	return parser.Error()
}

func dottedKey(line *unstable.Node) (key string, at unstable.Range) {
	var parts []string
	for part := line.Key(); part.Next(); {
		parts, at = append(parts, string(part.Node().Data)), part.Node().Raw
	}
	return strings.Join(parts, "."), at
}
