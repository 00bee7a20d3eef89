package ecs

// Resource is a value that each world has one of. It is not saved, hashed or drawn. Systems that share working state,
// such as a spatial index, declare it as one.
type Resource[T any] struct {
	index  int
	create func(*World) *T
}

var resourceCount int

// NewResource declares a resource. create makes a world's when it is first asked for, and may be nil for the zero
// value. Call it in a package-level variable.
func NewResource[T any](create func(*World) *T) Resource[T] {
	if create == nil {
		create = func(*World) *T { return new(T) }
	}
	resourceCount++
	return Resource[T]{resourceCount - 1, create}
}

// Of is a world's value.
func (r Resource[T]) Of(w *World) *T {
	value, made := w.resources[r.index].(*T)
	if !made {
		value = r.create(w)
		w.resources[r.index] = value
	}
	return value
}
