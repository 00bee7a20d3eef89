package profile

import (
	"math/bits"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
)

// MostSampled is the most elements of a collection that are measured. The total is estimated from those.
const MostSampled = 128

// Sizer measures the memory that values point to. Shared memory is counted only the first time. Use it on the thread
// that owns the values. It skips interfaces, functions, channels, and libraries that have threads of their own.
type Sizer struct {
	// Others lists prefixes of package paths. Pointers to their types are not followed, because they have another
	// owner.
	Others []string

	seen map[uintptr]bool
}

var skippedPackages = []string{"github.com/hajimehoshi/", "github.com/go-text/", "sync", "reflect", "time", "nishiki/internal/lib/profile"}

// Weigh measures all memory that can be reached from a pointer, including its target.
func Weigh[T any](s *Sizer, pointer *T) Bytes { return s.PointedTo(reflect.ValueOf(pointer)) }

// PointedTo measures the memory that a value points to, without the value itself.
func (s *Sizer) PointedTo(v reflect.Value) (b Bytes) {
	t := v.Type()
	if !hasPointers(t) {
		return b
	}
	switch v.Kind() {
	case reflect.Pointer:
		if !inPackages(t.Elem(), s.Others) && s.firstVisit(v) {
			return Allocated(int(t.Elem().Size()), int(t.Elem().Size())).Plus(s.PointedTo(v.Elem()))
		}
	case reflect.String:
		if s.firstVisit(v) {
			return Allocated(v.Len(), v.Len())
		}
	case reflect.Slice:
		if size := int(t.Elem().Size()); s.firstVisit(v) {
			return Allocated(v.Len()*size, v.Cap()*size).Plus(s.elements(v))
		}
	case reflect.Array:
		return s.elements(v)
	case reflect.Map:
		if s.firstVisit(v) {
			return s.entries(v)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			b = b.Plus(s.PointedTo(v.Field(i)))
		}
	}
	return b
}

func (s *Sizer) firstVisit(v reflect.Value) bool {
	if s.seen == nil {
		s.seen = map[uintptr]bool{0: true}
	}
	at := v.Pointer()
	seen := s.seen[at]
	s.seen[at] = true
	return !seen
}

func (s *Sizer) elements(v reflect.Value) Bytes {
	if !hasPointers(v.Type().Elem()) {
		return Bytes{}
	}
	return Sampled(v.Len(), func(i int) Bytes { return s.PointedTo(v.Index(i)) })
}

func (s *Sizer) entries(v reflect.Value) Bytes {
	size := int(v.Type().Key().Size() + v.Type().Elem().Size())
	next := v.MapRange()
	// A table has a power of two of slots with a control byte each, and is at most seven eighths full.
	table := Allocated(v.Len()*size, (size+1)<<bits.Len(uint(max(v.Len()*8/7, 7))))
	return table.Plus(Sampled(v.Len(), func(int) Bytes {
		next.Next()
		return s.PointedTo(next.Key()).Plus(s.PointedTo(next.Value()))
	}))
}

// Sampled estimates the sum over some elements from evenly spread ones.
func Sampled(count int, weigh func(i int) Bytes) (b Bytes) {
	looked := min(count, MostSampled)
	for n := range looked {
		b = b.Plus(weigh(n * count / looked))
	}
	return Bytes{b.Asked * int64(count) / int64(max(looked, 1)), b.Held * int64(count) / int64(max(looked, 1))}
}

var sizeClasses = sync.OnceValue(func() (sizes []int) {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	for _, class := range stats.BySize {
		sizes = append(sizes, int(class.Size))
	}
	return sizes
})

// Allocated returns the size of one heap allocation, rounded up as the Go allocator does.
func Allocated(used, capacity int) Bytes {
	const page = 8192
	if at, _ := slices.BinarySearch(sizeClasses(), capacity); at < len(sizeClasses()) {
		return Bytes{int64(used), int64(sizeClasses()[at])}
	}
	return Bytes{int64(used), int64((capacity + page - 1) / page * page)}
}

func inPackages(t reflect.Type, packages []string) bool {
	return slices.ContainsFunc(packages, func(prefix string) bool { return strings.HasPrefix(t.PkgPath(), prefix) })
}

var hasPointersCache sync.Map // from reflect.Type to bool

// hasPointers reports whether a type has pointers to follow.
func hasPointers(t reflect.Type) (does bool) {
	if known, found := hasPointersCache.Load(t); found {
		return known == true
	}
	switch t.Kind() {
	case reflect.Pointer:
		does = !inPackages(t.Elem(), skippedPackages)
	case reflect.String, reflect.Slice, reflect.Map:
		does = true
	case reflect.Array:
		does = hasPointers(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			does = does || !inPackages(t, skippedPackages) && hasPointers(field.Type)
		}
	}
	hasPointersCache.Store(t, does)
	return does
}
