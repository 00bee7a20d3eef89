package gardenfile

import (
	"bytes"
	"reflect"
)

// weigh bounds the memory for lists that decoding some JSON as a type can take. Two bytes of JSON can add an element of
// any size to a list, so the length of the text is no bound.
func weigh(of reflect.Type, data []byte) int {
	var w widest
	w.measure(of, false)
	if w.element == 0 {
		return 0
	}
	objects := bytes.Count(data, []byte("{"))
	elements := bytes.Count(data, []byte(",")) + bytes.Count(data, []byte("[")) + objects
	return elements*w.element + objects*w.pointee
}

// widest is the size of the largest element of any list in a type, and of the largest value that an element points to.
type widest struct{ element, pointee int }

func (w *widest) measure(t reflect.Type, inList bool) {
	switch t.Kind() {
	case reflect.Slice, reflect.Map:
		w.element = max(w.element, int(t.Elem().Size()))
		if t.Kind() == reflect.Map {
			w.element += int(t.Key().Size())
		}
		w.measure(t.Elem(), true)
	case reflect.Array:
		w.measure(t.Elem(), inList)
	case reflect.Pointer:
		if inList {
			w.pointee = max(w.pointee, int(t.Elem().Size()))
		}
		w.measure(t.Elem(), inList)
	case reflect.Struct:
		for field := range t.Fields() {
			w.measure(field.Type, inList)
		}
	}
}
