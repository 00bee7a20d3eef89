package assets

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Section is a struct of tunables, read from one file in the tuning folder.
type Section[T any] struct{ index int }

// Register declares the tunables of tuning/NAME.toml. Call it in a package-level variable.
//
// Each field of T is a float32, int, bool or Color, and SandColor gets the key NAME.sand_color. A number needs
// a tag such as `range:"0,2" unit:"m/s"`. The file gives every default, and the comment over a key is its help.
func Register[T any](name string) Section[T] {
	if findSection(name) >= 0 {
		panic(fmt.Sprintf("assets: the tuning section %q is registered twice; give one another name", name))
	}
	s := section{name: name, typ: reflect.TypeFor[T]()}
	for field := range s.typ.Fields() {
		s.tunables = append(s.tunables, describe(name, field))
	}
	sections = append(sections, s)
	return Section[T]{len(sections) - 1}
}

// Of returns the section's values in a tuning. They are shared: read them only.
func (s Section[T]) Of(t *Tuning) *T {
	values, _ := reflect.TypeAssert[*T](t.values[s.index])
	return values
}

type section struct {
	name     string
	typ      reflect.Type
	tunables []Tunable // one for each field, in order
}

var sections []section

func findSection(name string) int {
	return slices.IndexFunc(sections, func(s section) bool { return s.name == name })
}

// Tunable describes one key.
type Tunable struct {
	Key      string  // such as "water.sand_color"
	Unit     string  // of a number, where it has one
	Min, Max float64 // of a number
}

func describe(section string, field reflect.StructField) Tunable {
	t := Tunable{Key: section + "." + snakeCase(field.Name), Unit: field.Tag.Get("unit")}
	switch field.Type {
	case reflect.TypeFor[bool](), reflect.TypeFor[Color]():
	case reflect.TypeFor[float32](), reflect.TypeFor[int]():
		if _, err := fmt.Sscanf(field.Tag.Get("range"), "%g,%g", &t.Min, &t.Max); err != nil {
			panic(fmt.Sprintf("assets: %s needs a tag such as `range:\"0,1\"`", t.Key))
		}
	default:
		panic(fmt.Sprintf("assets: %s must be a float32, int, bool or Color", t.Key))
	}
	return t
}

func snakeCase(name string) string {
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
	switch field.Kind() {
	case reflect.Bool:
		on, err := strconv.ParseBool(text)
		if err != nil {
			return fmt.Errorf("must be true or false, not %q", text)
		}
		field.SetBool(on)
	case reflect.Array:
		color, err := parseColor(text)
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
