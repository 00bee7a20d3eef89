package assets

import (
	"encoding"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"unicode"

	"nishiki/internal/lib/origin"
)

// Section is a struct of tunables, read from one file in the tuning folder.
type Section[T any] struct{ index int }

// Register declares the tunables of tuning/NAME.toml. Call it in a package-level variable.
//
// Each field of T is a float32, int, bool, Color, or a type with String and UnmarshalText.
// SandColor gets the key NAME.sand_color.
// A number needs a tag such as `range:"0,2" unit:"m/s"`.
// The file gives every default, and the comment over a key is its help.
// A field whose change does not show at once says when it does, as in `shows:"in new broods"`.
func Register[T any](name string) Section[T] {
	return register[T](origin.OwnerOf(origin.Caller()), name, "")
}

// RegisterWith is Register with the text of the file given, for a mod that has no assets.
func RegisterWith[T any](name, defaults string) Section[T] {
	return register[T](origin.OwnerOf(origin.Caller()), name, defaults)
}

func register[T any](owner, name, defaults string) Section[T] {
	return Section[T]{addSection(owner, name, reflect.TypeFor[T](), defaults)}
}

// addSection returns the section's index.
func addSection(owner, name string, typ reflect.Type, defaults string) int {
	s := section{name: name, typ: typ, given: []byte(defaults), mod: owner}
	origin.Claim(owner, "tuning section", name)
	if s.typ.Kind() != reflect.Struct {
		origin.Blame(owner, fmt.Errorf("the tuning section %q must be a struct", name))
		return 0
	}
	for field := range s.typ.Fields() {
		s.tunables = append(s.tunables, describe(owner, name, field))
	}
	sections = append(sections, s)
	return len(sections) - 1
}

// Of returns the section's values in a tuning. They are shared: read them only.
func (s Section[T]) Of(t *Tuning) *T {
	if t.trace != nil {
		t.trace.read[s.index].Store(true)
	}
	values, _ := reflect.TypeAssert[*T](t.values[s.index])
	return values
}

type section struct {
	name     string
	typ      reflect.Type
	tunables []Tunable // one for each field, in order
	given    []byte    // the text of its file, unless that is an asset
	mod      string
}

func (s section) file() string { return "tuning/" + s.name + ".toml" }

// defaults is the text of its file as its author wrote it.
func (s section) defaults() []byte {
	if all, _ := versions(s.file()); len(s.given) == 0 && len(all) > 0 { // loading reports a file that cannot be read
		return all[0].text
	}
	return s.given
}

var sections []section

// Tunable describes one key.
type Tunable struct {
	Key      string  // such as "water.sand_color"
	Kind     string  // "color", "switch", "number", "whole" or "word"
	Shows    string  // when a change shows, if not at once
	Unit     string  // of a number, where it has one
	Min, Max float64 // of a number
}

var kinds = map[reflect.Type]string{
	reflect.TypeFor[Color]():   "color",
	reflect.TypeFor[bool]():    "switch",
	reflect.TypeFor[float32](): "number",
	reflect.TypeFor[int]():     "whole",
}

func describe(owner, section string, field reflect.StructField) Tunable {
	t := Tunable{
		Key:   section + "." + SnakeCase(field.Name),
		Kind:  kinds[field.Type],
		Unit:  field.Tag.Get("unit"),
		Shows: field.Tag.Get("shows"),
	}
	if _, isWord := reflect.TypeAssert[encoding.TextUnmarshaler](reflect.New(field.Type)); isWord && t.Kind == "" {
		t.Kind = "word"
	}
	switch t.Kind {
	case "color", "switch", "word":
	case "number", "whole":
		if _, err := fmt.Sscanf(field.Tag.Get("range"), "%g,%g", &t.Min, &t.Max); err != nil {
			origin.Blame(owner, fmt.Errorf("the tunable %s needs a tag such as `range:\"0,1\"`", t.Key))
		}
	default:
		origin.Blame(owner, fmt.Errorf("the tunable %s must be a float32, int, bool or Color", t.Key))
	}
	if !field.IsExported() {
		origin.Blame(owner, fmt.Errorf("the tunable %s needs a field whose name begins with a capital", t.Key))
	}
	return t
}

// SnakeCase turns SandColor into sand_color.
func SnakeCase(name string) string {
	var key strings.Builder
	for i, r := range name {
		if i > 0 && unicode.IsUpper(r) {
			key.WriteByte('_')
		}
		key.WriteRune(unicode.ToLower(r))
	}
	return key.String()
}

// parse stores text in a field, or says what the text should have been.
func (t Tunable) parse(text string, field reflect.Value) error {
	if t.Kind == "word" {
		word, _ := reflect.TypeAssert[encoding.TextUnmarshaler](field.Addr())
		return word.UnmarshalText([]byte(text))
	}
	switch field.Kind() {
	case reflect.Bool:
		on, err := strconv.ParseBool(text)
		if err != nil {
			return fmt.Errorf("must be true or false, not %q", text)
		}
		field.SetBool(on)
	case reflect.Array:
		color, err := ParseColor(text)
		if err != nil {
			return err
		}
		field.Set(reflect.ValueOf(color))
	case reflect.Int:
		n, ok := t.number(text)
		if !ok || n != float64(int64(n)) {
			return t.outOfRange("whole number", text)
		}
		field.SetInt(int64(n))
	default:
		n, ok := t.number(text)
		if !ok {
			return t.outOfRange("number", text)
		}
		field.SetFloat(n)
	}
	return nil
}

func (t Tunable) number(text string) (float64, bool) {
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil && n >= t.Min && n <= t.Max
}

func (t Tunable) outOfRange(kind, text string) error {
	return fmt.Errorf("must be a %s from %g to %s, not %q", kind, t.Min, strings.TrimSpace(fmt.Sprintf("%g %s", t.Max, t.Unit)), text)
}
