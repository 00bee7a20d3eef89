package origin

import (
	"cmp"
	"fmt"
	"reflect"
)

// Plain says why values of a type would not come back whole from a save or a recording, or is nil.
func Plain(t reflect.Type) error { return element(t, t.String(), map[reflect.Type]bool{}) }

// element refuses a pointer, as gob can leave out a nil one only where it is a struct's field.
func element(t reflect.Type, path string, seen map[reflect.Type]bool) error {
	if t.Kind() == reflect.Pointer {
		return fmt.Errorf("%s holds a pointer that is no field of a struct; hold the value itself", path)
	}
	return plain(t, path, seen)
}

func plain(t reflect.Type, path string, seen map[reflect.Type]bool) error {
	if seen[t] {
		return nil
	}
	seen[t] = true
	switch t.Kind() {
	case reflect.Pointer:
		return plain(t.Elem(), path, seen)
	case reflect.Slice, reflect.Array:
		return element(t.Elem(), path, seen)
	case reflect.Map:
		return cmp.Or(element(t.Key(), path, seen), element(t.Elem(), path, seen))
	case reflect.Struct:
		for field := range t.Fields() {
			if !field.IsExported() {
				return fmt.Errorf("%s.%s is not exported; begin its name with a capital", path, field.Name)
			}
			if err := plain(field.Type, path+"."+field.Name, seen); err != nil {
				return err
			}
		}
	case reflect.Func, reflect.Chan, reflect.Interface, reflect.UnsafePointer, reflect.Uintptr, reflect.Complex64, reflect.Complex128:
		return fmt.Errorf("%s holds a %s; keep to numbers, strings, and structs, slices and maps of those", path, t.Kind())
	}
	return nil
}
