package save

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
	"reflect"
	"slices"
	"testing"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
)

// savedFields has a line for every saved field: its path, its type, how many of its values are not zero, and a
// digest of them all.
func savedFields(t *testing.T, im *image) (lines []string) {
	for _, kind := range ecs.Components() {
		if !kind.Spec().Saved {
			continue
		}
		var empty bytes.Buffer
		if err := gob.NewEncoder(&empty).Encode(struct{ IDs []c.ID }{}); err != nil {
			t.Fatal(err)
		}
		var values []reflect.Value
		for _, s := range im.slots() {
			if s.bucket == kind.Name() {
				values = append(values, elements(columnValues(t, kind, im.columns[s]))...)
			}
		}
		lines = append(lines, describeField(kind.Name(), columnValues(t, kind, empty.Bytes()).Type().Elem(), values)...)
	}
	slices.Sort(lines)
	return lines
}

func columnValues(t *testing.T, kind c.Component, data []byte) reflect.Value {
	column, err := ecs.DecodeColumn(kind, data)
	if err != nil {
		t.Fatal(err)
	}
	return reflect.ValueOf(column).Elem().FieldByName("Values")
}

func elements(list reflect.Value) (all []reflect.Value) {
	for _, element := range list.Seq2() {
		all = append(all, element)
	}
	return all
}

func describeField(path string, of reflect.Type, values []reflect.Value) (lines []string) {
	var inner []reflect.Value
	switch of.Kind() {
	case reflect.Struct:
		for field := range of.Fields() {
			inner = nil
			for _, v := range values {
				inner = append(inner, v.FieldByIndex(field.Index))
			}
			lines = append(lines, describeField(path+"."+field.Name, field.Type, inner)...)
		}
		return lines
	case reflect.Pointer:
		for _, v := range values {
			if !v.IsNil() {
				inner = append(inner, v.Elem())
			}
		}
		return describeField(path, of.Elem(), inner)
	case reflect.Slice, reflect.Array:
		for _, v := range values {
			inner = append(inner, elements(v)...)
		}
		return describeField(path+"[]", of.Elem(), inner)
	}
	digest, set := sha256.New(), 0
	for _, v := range values {
		if !v.IsZero() {
			set++
		}
		fmt.Fprintf(digest, "%#v,", v.Interface())
	}
	return []string{fmt.Sprintf("%s %s %d %x", path, of.Kind(), set, digest.Sum(nil)[:6])}
}
