package devui

import (
	"fmt"
	"iter"
	"reflect"
	"strconv"
	"strings"
)

// field is a line of the inspector.
type field struct {
	depth       int
	name, value string
}

// selfListing is a component whose fields are not those of a Go struct, such as a script's.
type selfListing interface {
	Listed() iter.Seq2[string, string]
}

// These keep a mesh or a map of the garden to a few lines.
const deepest, mostElements = 4, 6

// describe appends a value's lines. One with no name is a whole component, and needs no line of its own.
func describe(lines []field, name string, v reflect.Value, depth int) []field {
	if v.Kind() == reflect.Pointer && !v.IsNil() {
		return describe(lines, name, v.Elem(), depth)
	}
	if v.CanInterface() {
		if own, is := v.Interface().(selfListing); is {
			for name, value := range own.Listed() {
				lines = append(lines, field{depth, name, value})
			}
			return lines
		}
	}
	text, short := brief(v)
	if short || depth > deepest {
		return append(lines, field{depth, name, text})
	}
	if name != "" {
		lines = append(lines, field{depth, name, text})
		depth++
	}
	if v.Kind() != reflect.Struct {
		for i := range min(v.Len(), mostElements) {
			lines = describe(lines, strconv.Itoa(i), v.Index(i), depth)
		}
		return lines
	}
	for f, value := range v.Fields() {
		lines = describe(lines, f.Name, value, depth)
	}
	return lines
}

// brief words a value, and reports whether that says it all.
func brief(v reflect.Value) (text string, short bool) {
	switch kind := v.Kind(); {
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'g', 5, 64), true
	case kind == reflect.String:
		return strconv.Quote(v.String()), true
	case kind == reflect.Struct:
		return "", false
	case kind == reflect.Map:
		return fmt.Sprintf("%s × %d", v.Type(), v.Len()), true
	case kind == reflect.Slice || kind == reflect.Array:
		var words []string
		for i := range min(v.Len(), mostElements) {
			word, short := brief(v.Index(i))
			if !short {
				return fmt.Sprintf("× %d", v.Len()), false
			}
			words = append(words, word)
		}
		if v.Len() > mostElements {
			words = append(words, fmt.Sprintf("... × %d", v.Len()))
		}
		return "[" + strings.Join(words, ", ") + "]", true
	case kind == reflect.Pointer && !v.IsNil():
		return "", false
	case kind == reflect.Interface || kind == reflect.Func || kind == reflect.Chan:
		return v.Type().String(), true
	default:
		return fmt.Sprint(v), true
	}
}
