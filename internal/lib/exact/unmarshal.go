package exact

import (
	"encoding"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"
)

// Unmarshal fills the zero value that into points to. As with a gob, fields that the type lacks are skipped,
// unless it lacks them all.
func Unmarshal(data []byte, into any) error { return fill(reflect.ValueOf(into).Elem(), data) }

func fill(v reflect.Value, data json.RawMessage) error {
	if string(data) == "null" {
		return nil
	}
	if decode := ownDecoder(v); decode != nil {
		var encoded []byte
		if json.Unmarshal(data, &encoded) == nil {
			return decode(encoded)
		}
	}
	switch kind := v.Kind(); {
	case v.CanInt():
		return fillBasic[int64](v, data, v.OverflowInt)
	case v.CanUint():
		return fillBasic[uint64](v, data, v.OverflowUint)
	case v.CanFloat():
		return fillFloat(v, data)
	case kind == reflect.Bool:
		return fillBasic[bool](v, data, nil)
	case kind == reflect.String:
		return fillBasic[string](v, data, nil)
	case kind == reflect.Pointer:
		return fillPointer(v, data)
	case kind == reflect.Struct:
		return fillStruct(v, data)
	case kind == reflect.Map:
		return fillMap(v, data)
	default:
		return fillList(v, data)
	}
}

// ownDecoder is not nil for a type that chooses its own bytes in a gob.
func ownDecoder(v reflect.Value) func([]byte) error {
	switch own := v.Addr().Interface().(type) {
	case gob.GobDecoder:
		return own.GobDecode
	case encoding.BinaryUnmarshaler:
		return own.UnmarshalBinary
	default:
		return nil
	}
}

func fillBasic[T any](v reflect.Value, data []byte, overflows func(T) bool) error {
	var value T
	if err := json.Unmarshal(data, &value); err != nil {
		return err
	}
	if overflows != nil && overflows(value) {
		return fmt.Errorf("%s is too large for a %s", data, v.Type())
	}
	v.Set(reflect.ValueOf(value).Convert(v.Type()))
	return nil
}

func fillFloat(v reflect.Value, data []byte) error {
	switch string(data) {
	case `"NaN"`:
		v.SetFloat(math.NaN())
	case `"+Inf"`:
		v.SetFloat(math.Inf(1))
	case `"-Inf"`:
		v.SetFloat(math.Inf(-1))
	default:
		number, err := strconv.ParseFloat(string(data), v.Type().Bits())
		v.SetFloat(number)
		return err
	}
	return nil
}

// fillPointer leaves a pointer to a zero nil, as a gob does.
func fillPointer(v reflect.Value, data []byte) error {
	target := reflect.New(v.Type().Elem())
	err := fill(target.Elem(), data)
	if kind := target.Elem().Kind(); kind == reflect.Struct || kind == reflect.Array || !target.Elem().IsZero() {
		v.Set(target)
	}
	return err
}

func fillStruct(v reflect.Value, data []byte) error {
	var given map[string]json.RawMessage
	if err := json.Unmarshal(data, &given); err != nil {
		return err
	}
	matched := false
	for field, value := range v.Fields() {
		if part, has := given[field.Name]; has {
			matched = true
			if err := fill(value, part); err != nil {
				return err
			}
		}
	}
	if len(given) > 0 && !matched {
		return fmt.Errorf("%s has none of the fields", v.Type())
	}
	return nil
}

func fillMap(v reflect.Value, data []byte) error {
	var pairs [][]json.RawMessage
	if err := json.Unmarshal(data, &pairs); err != nil {
		return err
	}
	v.Set(reflect.MakeMap(v.Type()))
	for _, pair := range pairs {
		if len(pair) != 2 {
			return errors.New("a map's entry is a key and a value")
		}
		key := reflect.New(v.Type().Key()).Elem()
		value := reflect.New(v.Type().Elem()).Elem()
		if err := errors.Join(fill(key, pair[0]), fill(value, pair[1])); err != nil {
			return err
		}
		v.SetMapIndex(key, value)
	}
	return nil
}

func fillList(v reflect.Value, data []byte) error {
	var raw []byte
	if v.Kind() == reflect.Slice && v.Type().Elem().Kind() == reflect.Uint8 && json.Unmarshal(data, &raw) == nil {
		v.SetBytes(raw)
		return nil
	}
	var list []json.RawMessage
	if err := json.Unmarshal(data, &list); err != nil {
		return err
	}
	if v.Kind() == reflect.Slice {
		v.Set(reflect.MakeSlice(v.Type(), len(list), len(list)))
	}
	if len(list) > v.Len() {
		return fmt.Errorf("%d values do not fit a %s", len(list), v.Type())
	}
	for i, part := range list {
		if err := fill(v.Index(i), part); err != nil {
			return err
		}
	}
	return nil
}
