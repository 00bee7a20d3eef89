package ecs

import (
	"encoding/binary"
	"math"
	"math/bits"
	"reflect"
	"unsafe"
)

// plan lists where the data of a type lies. Reading it there is many times quicker than through reflect.
type plan struct {
	size   uintptr
	pieces []piece
}

// piece is some bytes, some floats, a string, a pointer, a slice or a map. Bytes have the kind Uint8.
type piece struct {
	kind           reflect.Kind
	offset, length uintptr
	of             reflect.Type
	key, element   *plan
}

func planFor(t reflect.Type, known map[reflect.Type]*plan) *plan {
	if known[t] == nil {
		known[t] = &plan{size: t.Size()}
		known[t].add(t, 0, known)
	}
	return known[t]
}

func (p *plan) add(t reflect.Type, offset uintptr, known map[reflect.Type]*plan) {
	next := piece{kind: t.Kind(), offset: offset, length: t.Size(), of: t}
	switch t.Kind() {
	case reflect.Struct:
		for field := range t.Fields() {
			p.add(field.Type, offset+field.Offset, known)
		}
	case reflect.Array:
		for i := range uintptr(t.Len()) {
			p.add(t.Elem(), offset+i*t.Elem().Size(), known)
		}
	case reflect.Map:
		next.key, next.element = planFor(t.Key(), known), planFor(t.Elem(), known)
		p.pieces = append(p.pieces, next)
	case reflect.Pointer, reflect.Slice:
		next.element = planFor(t.Elem(), known)
		p.pieces = append(p.pieces, next)
	case reflect.String:
		p.pieces = append(p.pieces, next)
	case reflect.Float32, reflect.Float64:
		p.join(next)
	default: // a saved type has nothing else but whole numbers and switches
		next.kind = reflect.Uint8
		p.join(next)
	}
}

// join adds a piece to the one before, if that is of its kind and there is no padding between them.
func (p *plan) join(next piece) {
	if n := len(p.pieces) - 1; n >= 0 && p.pieces[n].kind == next.kind && p.pieces[n].offset+p.pieces[n].length == next.offset {
		p.pieces[n].length += next.length
	} else {
		p.pieces = append(p.pieces, next)
	}
}

func mix(sum, word uint64) uint64 {
	const odd = 0x9e3779b97f4a7c15
	return bits.RotateLeft64((sum^word)*odd, 29) + 1
}

// sum mixes a value into a sum. As in Hash, a nil slice is an empty one, and -0 is 0.
func (p *plan) sum(sum uint64, value unsafe.Pointer) uint64 {
	for i := range p.pieces {
		part := &p.pieces[i]
		at := unsafe.Add(value, part.offset)
		switch part.kind {
		case reflect.Uint8:
			sum = mixBytes(sum, unsafe.Slice((*byte)(at), part.length))
		case reflect.Float32:
			for _, number := range unsafe.Slice((*float32)(at), part.length/4) {
				sum = mix(sum, uint64(math.Float32bits(number+0)))
			}
		case reflect.Float64:
			for _, number := range unsafe.Slice((*float64)(at), part.length/8) {
				sum = mix(sum, math.Float64bits(number+0))
			}
		case reflect.String:
			text := *(*string)(at)
			sum = mixBytes(mix(sum, uint64(len(text))), unsafe.Slice(unsafe.StringData(text), len(text)))
		case reflect.Pointer:
			target := *(*unsafe.Pointer)(at)
			sum = mix(sum, bit(target == nil))
			if target != nil {
				sum = part.element.sum(sum, target)
			}
		case reflect.Slice:
			sum = part.element.sumSlice(sum, reflect.NewAt(part.of, at).Elem())
		case reflect.Map:
			sum = mix(sum, part.sumMap(reflect.NewAt(part.of, at).Elem()))
		}
	}
	return sum
}

func (p *plan) sumSlice(sum uint64, slice reflect.Value) uint64 {
	count, first := uintptr(slice.Len()), slice.UnsafePointer()
	sum = mix(sum, uint64(count))
	if len(p.pieces) == 1 && p.pieces[0].kind == reflect.Uint8 && p.pieces[0].length == p.size {
		return mixBytes(sum, unsafe.Slice((*byte)(first), count*p.size))
	}
	for i := range count {
		sum = p.sum(sum, unsafe.Add(first, i*p.size))
	}
	return sum
}

// sumMap adds up the entries, so that their order does not matter.
func (part *piece) sumMap(m reflect.Value) (total uint64) {
	key, value := reflect.New(part.of.Key()), reflect.New(part.of.Elem())
	for entry := m.MapRange(); entry.Next(); {
		key.Elem().SetIterKey(entry)
		value.Elem().SetIterValue(entry)
		total += part.element.sum(part.key.sum(0, key.UnsafePointer()), value.UnsafePointer())
	}
	return total
}

func mixBytes(sum uint64, data []byte) uint64 {
	for ; len(data) >= 8; data = data[8:] {
		sum = mix(sum, binary.LittleEndian.Uint64(data))
	}
	var rest uint64
	for _, b := range data {
		rest = rest<<8 | uint64(b)
	}
	return mix(sum, rest)
}
