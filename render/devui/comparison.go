package devui

import (
	"cmp"
	"reflect"
	"strconv"
	"strings"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
)

// comparison is a word of a search such as pose.lengthm>0.9, in small letters.
type comparison struct{ field, operator, value string }

func parseComparison(word string) (parsed comparison, is bool) {
	for _, operator := range [...]string{"<=", ">=", "!=", "<", ">", "="} {
		if field, value, found := strings.Cut(word, operator); found {
			return comparison{field, operator, value}, true
		}
	}
	return comparison{}, false
}

// holds is false for an entity that lacks the field.
func (q comparison) holds(w *c.World, id c.ID) (holds bool) {
	ecs.Inspect(w, id, func(component c.Component, value reflect.Value) {
		name := strings.TrimPrefix(strings.ToLower(component.Name()), "nishiki.")
		path, named := strings.CutPrefix(strings.TrimPrefix(q.field, "nishiki."), name+".")
		if !named {
			return
		}
		if typed, found := typedAt(value, path); found {
			holds = holds || q.accepts(typed)
		}
	})
	return holds
}

// accepts compares numbers as numbers, and all else as text.
func (q comparison) accepts(typed string) bool {
	order := strings.Compare(strings.ToLower(strings.Trim(typed, `"`)), q.value)
	have, haveErr := strconv.ParseFloat(typed, 64)
	want, wantErr := strconv.ParseFloat(q.value, 64)
	if haveErr == nil && wantErr == nil {
		order = cmp.Compare(have, want)
	}
	switch {
	case q.operator == "!=":
		return order != 0
	case order < 0:
		return q.operator[0] == '<'
	case order > 0:
		return q.operator[0] == '>'
	default:
		return strings.HasSuffix(q.operator, "=")
	}
}

// typedAt is the number, switch or text at the end of a path such as size.share or at.0, as an edit would give it.
func typedAt(v reflect.Value, path string) (typed string, found bool) {
	for v.Kind() == reflect.Pointer {
		v = v.Elem()
	}
	if !v.IsValid() {
		return "", false
	}
	if v.CanInterface() {
		if own, is := v.Interface().(selfListing); is {
			return listedAt(own, path)
		}
	}
	next, rest, _ := strings.Cut(path, ".")
	switch kind := v.Kind(); {
	case path == "" && (isScalar(v.Type()) || v.Type() == idType || kind == reflect.String):
		_, typed = wordsFor(v)
		return typed, true
	case kind == reflect.Struct:
		return typedAt(v.FieldByNameFunc(func(name string) bool { return strings.EqualFold(name, next) }), rest)
	case kind == reflect.Slice || kind == reflect.Array:
		if n, err := strconv.Atoi(next); err == nil && n >= 0 && n < v.Len() {
			return typedAt(v.Index(n), rest)
		}
	}
	return "", false
}

func listedAt(own selfListing, field string) (typed string, found bool) {
	for name, value := range own.Listed() {
		if strings.EqualFold(name, field) {
			return value, true
		}
	}
	return "", false
}
