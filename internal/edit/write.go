package edit

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"

	c "nishiki/components"
)

const longestText = 1024

// writer puts a value that a developer has typed into a copy of a component.
type writer struct {
	world *c.World
	text  string
}

// write follows a path from a value. Other threads may be reading what the value points to, so that is copied on the way.
// bounds is the range tag of the field that the value is in.
func (w writer) write(v reflect.Value, path []string, bounds string) error {
	switch kind := v.Kind(); {
	case kind == reflect.Pointer && !v.IsNil():
		copied := reflect.New(v.Type().Elem())
		copied.Elem().Set(v.Elem())
		v.Set(copied)
		return w.write(v.Elem(), path, bounds)
	case len(path) == 0 && (kind == reflect.Array || kind == reflect.Slice):
		return w.parseList(v, bounds)
	case len(path) == 0:
		return w.parse(v, w.text, bounds)
	case kind == reflect.Struct:
		if field, found := v.Type().FieldByName(path[0]); found && field.IsExported() && len(field.Index) == 1 {
			return w.write(v.Field(field.Index[0]), path[1:], field.Tag.Get("range"))
		}
	case kind == reflect.Array || kind == reflect.Slice:
		if kind == reflect.Slice {
			v.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v))
		}
		if n, err := strconv.Atoi(path[0]); err == nil && n >= 0 && n < v.Len() {
			return w.write(v.Index(n), path[1:], bounds)
		}
	}
	return fmt.Errorf("it has no field %q", path[0])
}

func (w writer) parseList(v reflect.Value, bounds string) error {
	words := strings.FieldsFunc(w.text, func(r rune) bool { return strings.ContainsRune("[], ", r) })
	switch {
	case v.Type().Elem().Kind() == reflect.String:
		return errors.New("change its texts one by one")
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), len(words), len(words)))
	case len(words) != v.Len():
		return fmt.Errorf("it takes %d values, and not %d", v.Len(), len(words))
	}
	for n, word := range words {
		if err := w.parse(v.Index(n), word, bounds); err != nil {
			return err
		}
	}
	return nil
}

func (w writer) parse(v reflect.Value, text, bounds string) error {
	word := strings.TrimSpace(text)
	switch {
	case v.Kind() == reflect.String:
		return parseText(v, text)
	case v.Kind() == reflect.Bool:
		on, err := strconv.ParseBool(word)
		if err != nil {
			return fmt.Errorf("%q is neither true nor false", word)
		}
		v.SetBool(on)
		return nil
	case v.CanFloat():
		number, err := strconv.ParseFloat(word, v.Type().Bits())
		if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
			return fmt.Errorf("%q is no finite number that a %s can hold", word, v.Kind())
		}
		v.SetFloat(number + 0) // + 0 turns -0 into 0, as a save does
		return checkBounds(number, bounds)
	case v.CanInt():
		number, err := strconv.ParseInt(word, 10, v.Type().Bits())
		if err != nil {
			return errNotWhole(word, v)
		}
		v.SetInt(number)
		return checkBounds(float64(number), bounds)
	case v.CanUint():
		number, err := strconv.ParseUint(word, 10, v.Type().Bits())
		if err != nil {
			return errNotWhole(word, v)
		}
		if id := c.ID(number); v.Type() == reflect.TypeFor[c.ID]() && id != c.Nobody && !w.world.Alive(id) {
			return fmt.Errorf("there is no entity %d", id)
		}
		v.SetUint(number)
		return checkBounds(float64(number), bounds)
	default:
		return errors.New("it is no number, switch or text")
	}
}

func errNotWhole(word string, v reflect.Value) error {
	return fmt.Errorf("%q is no whole number that a %s can hold", word, v.Kind())
}

func parseText(v reflect.Value, text string) error {
	if len(text) > longestText || !utf8.ValidString(text) {
		return fmt.Errorf("a text is at most %d bytes of UTF-8", longestText)
	}
	v.SetString(text)
	return nil
}

// checkBounds reads a tag such as `range:"0,1"`, which a mod may give a field.
func checkBounds(number float64, bounds string) error {
	var least, most float64
	if _, err := fmt.Sscanf(bounds, "%g,%g", &least, &most); err != nil || number >= least && number <= most {
		return nil
	}
	return fmt.Errorf("%g is not from %g to %g", number, least, most)
}
