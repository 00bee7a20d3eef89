package gardenfile

import (
	"errors"
	"math"
	"reflect"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/names"
	"nishiki/procgen/terrain"
)

// checker goes through every part of a value. So a new component or field is checked before anyone has listed it.
type checker struct{ lastID c.ID }

// span is the least and the most that a number may be.
type span struct{ least, most float64 }

// The spans of numbers that ranges.go does not list. A whole number is mostly a count or an index.
var (
	usualFloat  = span{-1e6, 1e6}
	usualTime   = span{-1e11, 1e11}
	usualSigned = span{0, 1 << 30}
	anyUnsigned = span{0, math.MaxUint64}
)

var (
	idType    = reflect.TypeFor[c.ID]()
	thingType = reflect.TypeFor[c.Thing]()
	mapType   = reflect.TypeFor[terrain.Map]()
)

func (k checker) check(v reflect.Value) error { return k.checkIn(v, nil) }

// checkIn takes the span that the value's field has, or nil.
func (k checker) checkIn(v reflect.Value, allowed *span) error {
	rule := rules[v.Type()]
	var err error
	switch kind := v.Kind(); {
	case v.CanInt() || v.CanUint() || v.CanFloat():
		err = k.checkNumber(v, allowed)
	case kind == reflect.String && rule == nil:
		err = checkText(v.String())
	case kind == reflect.Pointer && !v.IsNil():
		err = k.checkIn(v.Elem(), allowed)
	case kind == reflect.Slice || kind == reflect.Array || kind == reflect.Map:
		err = k.checkList(v, allowed)
	case kind == reflect.Struct:
		err = k.checkFields(v)
	}
	if err != nil || rule == nil {
		return err
	}
	return rule(v)
}

func (k checker) checkFields(v reflect.Value) error {
	spans := ranges[v.Type()]
	for n := range v.NumField() {
		value := v.Field(n)
		if v.Type() == thingType && value.IsZero() { // the fields of other kinds
			continue
		}
		if v.Type() == mapType && value.Kind() == reflect.Slice { // checkMap has its cells
			continue
		}
		name := v.Type().Field(n).Name
		var allowed *span
		if listed, has := spans[name]; has {
			allowed = &listed
		}
		err := k.checkIn(value, allowed)
		if errors.Is(err, ErrNewer) || errors.Is(err, ErrTooLarge) {
			return err
		}
		if err != nil {
			return assets.Refusal("refusals.about", name, err)
		}
	}
	return nil
}

func (k checker) checkList(v reflect.Value, allowed *span) error {
	if v.Len() > mostListed {
		return because(ErrTooLarge, "refusals.garden_file.most_listed", mostListed)
	}
	for key, value := range v.Seq2() {
		if err := k.checkIn(value, allowed); err != nil {
			return err
		}
		if v.Kind() != reflect.Map {
			continue
		}
		if err := k.check(key); err != nil {
			return err
		}
	}
	return nil
}

func (k checker) checkNumber(v reflect.Value, listed *span) error {
	var number float64
	var allowed span
	switch {
	case v.Type() == idType:
		number, allowed = float64(v.Uint()), span{0, float64(k.lastID)}
	case v.CanUint():
		number, allowed = float64(v.Uint()), anyUnsigned
	case v.CanInt():
		number, allowed = float64(v.Int()), usualSigned
	case v.Kind() == reflect.Float64:
		number, allowed = v.Float(), usualTime
	default:
		number, allowed = v.Float(), usualFloat
	}
	if listed != nil {
		allowed = *listed
	}
	if number >= allowed.least && number <= allowed.most {
		return nil
	}
	return assets.Refusal("refusals.garden_file.out_of_range", number, allowed.least, allowed.most)
}

// checkText allows what a name may hold, at any sensible length.
func checkText(text string) error {
	if text == "" {
		return nil
	}
	if len(text) > mostTextBytes {
		return assets.Refusal("refusals.garden_file.most_text", mostTextBytes)
	}
	_, err := names.CleanUpTo(text, mostTextBytes)
	return err
}
