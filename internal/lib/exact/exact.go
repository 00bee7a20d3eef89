// Package exact writes any value that a save can hold as JSON, and reads it back.
//
// It covers what encoding/json cannot: NaN and infinities are strings, and a map is a list of [key, value] pairs,
// so that any type can be a key. Fields go by their Go names, as in a gob, and none is left out.
// So a gob can be turned into this form without its Go type.
package exact

import (
	"bytes"
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"strconv"
)

// Marshal writes a value whose type origin.Plain accepts.
func Marshal(value any) []byte { return text(treeOf(reflect.ValueOf(value))) }

// text writes a tree, which holds only what encoding/json always accepts.
func text(tree any) []byte {
	data, _ := json.Marshal(tree)
	return data
}

func treeOf(v reflect.Value) any {
	switch kind := v.Kind(); {
	case v.CanInt():
		return v.Int()
	case v.CanUint():
		return v.Uint()
	case v.CanFloat():
		return float(v.Float(), v.Type().Bits())
	case kind == reflect.Bool:
		return v.Bool()
	case kind == reflect.String:
		return v.String()
	case kind == reflect.Pointer && !v.IsNil():
		return treeOf(v.Elem())
	case kind == reflect.Struct:
		fields := map[string]any{}
		for field, value := range v.Fields() {
			fields[field.Name] = treeOf(value)
		}
		return fields
	case (kind == reflect.Slice || kind == reflect.Map) && v.Len() == 0:
		return nil
	case kind == reflect.Slice || kind == reflect.Array:
		list := make([]any, v.Len())
		for i := range list {
			list[i] = treeOf(v.Index(i))
		}
		return list
	case kind == reflect.Map:
		pairs := []json.RawMessage{}
		for key, value := range v.Seq2() {
			pairs = append(pairs, text([]any{treeOf(key), treeOf(value)}))
		}
		return sorted(pairs)
	default:
		return nil
	}
}

func float(number float64, bits int) any {
	digits := strconv.FormatFloat(number, 'g', -1, bits)
	if math.IsNaN(number) || math.IsInf(number, 0) {
		return digits
	}
	return json.Number(digits)
}

// sorted makes equal maps give equal text.
func sorted(pairs []json.RawMessage) []json.RawMessage {
	slices.SortFunc(pairs, func(a, b json.RawMessage) int { return bytes.Compare(a, b) })
	return pairs
}
