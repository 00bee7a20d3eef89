package devui

import (
	"fmt"
	"iter"
	"reflect"
	"slices"
	"strconv"
	"strings"

	c "nishiki/components"
)

// field is a line of the inspector.
type field struct {
	depth       int
	name, value string
	link        c.ID // the entity that it names, if that is alive

	// path leads to it from its component, and typed is its value as an edit would give it.
	path     []string
	typed    string
	editable bool
}

// selfListing is a component whose fields are not those of a Go struct, such as a script's.
type selfListing interface {
	Listed() iter.Seq2[string, string]
}

// These keep a mesh or a map of the garden to a few lines. A list of up to mostInLine numbers takes one line.
const deepest, mostElements, mostInLine = 5, 64, 6

var idType = reflect.TypeFor[c.ID]()

// describer lists the fields of a component.
type describer struct {
	world *c.World
	lines []field
}

// describe appends a value's lines. One with no path is a whole component, and needs no line of its own.
func (d *describer) describe(v reflect.Value, path []string, editable bool) {
	for v.Kind() == reflect.Pointer && !v.IsNil() {
		v = v.Elem()
	}
	line := field{depth: max(len(path), 1), path: slices.Clone(path), editable: editable && v.CanInterface()}
	if len(path) > 0 {
		line.name = path[len(path)-1]
	}
	if v.CanInterface() {
		if own, is := v.Interface().(selfListing); is {
			for name, value := range own.Listed() {
				d.lines = append(d.lines, field{depth: 1, name: name, value: value, path: []string{name}, typed: value, editable: editable})
			}
			return
		}
	}
	if d.fill(&line, v) {
		d.lines = append(d.lines, line)
		return
	}
	line.editable = false
	if len(path) > 0 {
		d.lines = append(d.lines, line)
	}
	switch kind := v.Kind(); {
	case len(path) >= deepest:
	case kind == reflect.Struct:
		for f, value := range v.Fields() {
			d.describe(value, append(path, f.Name), editable)
		}
	case kind == reflect.Slice || kind == reflect.Array:
		shown := mostElements
		if !editable && v.Len() > mostElements {
			shown = mostInLine
		}
		for i := range min(v.Len(), shown) {
			d.describe(v.Index(i), append(path, strconv.Itoa(i)), editable)
		}
	}
}

// fill words a value, and reports whether that says it all.
func (d *describer) fill(line *field, v reflect.Value) (complete bool) {
	switch kind := v.Kind(); {
	case v.Type() == idType:
		id := c.ID(v.Uint())
		line.value, line.typed = label(d.world, id), fmt.Sprint(id)
		if d.world.Alive(id) {
			line.link = id
		}
	case isScalar(v.Type()) || kind == reflect.String:
		line.value, line.typed = wordsFor(v)
	case kind == reflect.Slice || kind == reflect.Array:
		if v.Len() > mostInLine || !isScalar(v.Type().Elem()) {
			line.value = fmt.Sprintf("× %d", v.Len())
			return false
		}
		shown, typed := make([]string, v.Len()), make([]string, v.Len())
		for i := range shown {
			shown[i], typed[i] = wordsFor(v.Index(i))
		}
		line.value, line.typed = "["+strings.Join(shown, ", ")+"]", "["+strings.Join(typed, ", ")+"]"
	case kind == reflect.Struct:
		return false
	case kind == reflect.Map:
		line.value, line.editable = fmt.Sprintf("%s × %d", v.Type(), v.Len()), false
	case kind == reflect.Pointer:
		line.value, line.editable = "nil", false
	default:
		line.value, line.editable = v.Type().String(), false
	}
	return true
}

// isScalar leaves out IDs, each of which needs a line for its link.
func isScalar(t reflect.Type) bool {
	return t != idType && t.Kind() >= reflect.Bool && t.Kind() <= reflect.Float64
}

// wordsFor gives a text, a number or a switch for reading, and with all its digits for editing.
func wordsFor(v reflect.Value) (shown, typed string) {
	switch {
	case v.Kind() == reflect.String:
		return strconv.Quote(v.String()), v.String()
	case v.CanFloat():
		return strconv.FormatFloat(v.Float(), 'g', 5, 64), strconv.FormatFloat(v.Float(), 'g', -1, v.Type().Bits())
	case v.CanInt():
		typed = strconv.FormatInt(v.Int(), 10)
	case v.CanUint():
		typed = strconv.FormatUint(v.Uint(), 10)
	default:
		typed = strconv.FormatBool(v.Bool())
	}
	if name := fmt.Sprint(v); name != typed {
		return name + " (" + typed + ")", typed
	}
	return typed, typed
}
