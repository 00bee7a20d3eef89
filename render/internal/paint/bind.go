package paint

import (
	"reflect"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
)

// Bind sets a uniform from each field of a struct, by name. So a tunable reaches a shader that declares it.
// It allocates only for the values that have changed.
func Bind[T any](s *Shader, values *T) {
	all := reflect.ValueOf(values).Elem()
	for i, name := range uniformNames(all.Type()) {
		if name == "" {
			continue
		}
		field := all.Field(i)
		if !holds(s.Uniforms[name], field) {
			s.Uniforms[name] = field.Interface()
		}
	}
}

// holds reports whether a uniform is known to have a field's value already.
func holds(uniform any, field reflect.Value) bool {
	switch old := uniform.(type) {
	case float32:
		return equals(old, field)
	case bool:
		return equals(old, field)
	case int:
		return equals(old, field)
	case assets.Color:
		return equals(old, field)
	case mgl32.Vec2:
		return equals(old, field)
	case mgl32.Vec3:
		return equals(old, field)
	case mgl32.Vec4:
		return equals(old, field)
	default:
		return false
	}
}

func equals[T comparable](old T, field reflect.Value) bool {
	value, sameType := reflect.TypeAssert[T](field)
	return sameType && value == old
}

// namesByType caches uniformNames, because asking a type about its fields is slow.
var namesByType sync.Map

// uniformNames has the name of each field of a struct, or "" if it is not exported.
func uniformNames(of reflect.Type) []string {
	if known, found := namesByType.Load(of); found {
		return known.([]string)
	}
	names := make([]string, of.NumField())
	for i := range names {
		if field := of.Field(i); field.IsExported() {
			names[i] = field.Name
		}
	}
	namesByType.Store(of, names)
	return names
}
