package ecs

import (
	"reflect"
	"slices"
	"unsafe"
)

// Checksums sums up each hashed component of a world by itself. Unlike Hash, it is quick enough for every tick.
// Sums are equal between runs of one program, and mean nothing beyond that.
type Checksums struct {
	// Components are those that are summed, in order of name.
	Components []Component

	world   *World
	plans   []*plan
	columns []func(visit func(ID, unsafe.Pointer))
	parked  [][]uint64 // for each page, the sums of its parked entities
	sums    []uint64
}

// Hashed lists the components that are part of the game's state, in order of name.
func Hashed() []Component {
	return slices.DeleteFunc(slices.Clone(registry), func(c Component) bool { return !c.hashed() })
}

// NewChecksums is for a simulation's world. A world has at most one.
func NewChecksums(w *World) *Checksums {
	s := &Checksums{Components: Hashed(), world: w}
	plans := map[reflect.Type]*plan{}
	for _, component := range s.Components {
		s.plans = append(s.plans, planFor(component.valueType(), plans))
		s.columns = append(s.columns, component.addresses(w))
	}
	s.sums = make([]uint64, len(s.Components))
	w.unsummedPages = make([]bool, w.lastID/pageLength+1)
	for page := range w.unsummedPages {
		w.unsummedPages[page] = true
	}
	return s
}

// addresses returns a function that visits the component of each active entity.
func (t *Type[T]) addresses(w *World) func(visit func(ID, unsafe.Pointer)) {
	if Component(t) == parking { // no active entity has it
		return func(func(ID, unsafe.Pointer)) {}
	}
	var values []*T
	query := w.newQuery(t.Into(&values))
	return func(visit func(ID, unsafe.Pointer)) {
		for i, id := range query.Refresh() {
			visit(id, unsafe.Pointer(values[i]))
		}
	}
}

// Take returns a sum for each of Components, which is 0 if no entity has it. The slice is good until the next call.
func (s *Checksums) Take() []uint64 {
	clear(s.sums)
	for n, column := range s.columns {
		column(func(id ID, value unsafe.Pointer) { s.sums[n] += s.plans[n].sum(uint64(id), value) })
	}
	for page, unsummed := range s.world.unsummedPages {
		if page == len(s.parked) {
			s.parked = append(s.parked, make([]uint64, len(s.sums)))
		}
		if unsummed {
			s.sumParked(page)
		}
		for n, sum := range s.parked[page] {
			s.sums[n] += sum
		}
	}
	clear(s.world.unsummedPages)
	return s.sums
}

func (s *Checksums) sumParked(page int) {
	w, sums := s.world, s.parked[page]
	clear(sums)
	for id := ID(page) * pageLength; id < ID(page+1)*pageLength; id++ {
		if !IsParked(w, id) {
			continue
		}
		e := w.entry(id)
		for n, component := range s.Components {
			if e.HasComponent(component.stored(w)) {
				sums[n] += s.plans[n].sum(uint64(id), component.value(w, e).Addr().UnsafePointer())
			}
		}
	}
}
