package ecs

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
)

// Hash sums up every saved component. Equal hashes mean equal games.
func (w *World) Hash() (string, error) {
	sum := sha256.New()
	var d digest
	for _, id := range w.entities.ids() {
		e := w.entry(id)
		for _, component := range registry {
			if !component.hashed() || !e.HasComponent(component.stored(w)) {
				continue
			}
			d.data = fmt.Appendf(d.data[:0], "%d %s ", id, component.Name())
			d.anyNumber = component.Owner() != ""
			d.add(component.value(w, e))
			if d.err != nil {
				return "", fmt.Errorf("component %s of entity %d: %w", component.Name(), id, d.err)
			}
			sum.Write(d.data)
		}
	}
	return hex.EncodeToString(sum.Sum(nil)[:16]), nil
}

// digest writes out a value as a save keeps it: a nil slice is an empty one, and -0 is 0.
type digest struct {
	data []byte
	err  error
	// anyNumber allows NaN and infinities. A mod may mean them; in the game's own components they are a fault.
	anyNumber bool
}

func (d *digest) number(n uint64) { d.data = binary.AppendUvarint(d.data, n) }

func (d *digest) add(v reflect.Value) {
	switch kind := v.Kind(); {
	case v.CanInt():
		d.number(uint64(v.Int()))
	case v.CanUint():
		d.number(v.Uint())
	case v.CanFloat():
		d.addFloat(v.Float())
	case kind == reflect.Bool:
		d.number(bit(v.Bool()))
	case kind == reflect.String:
		d.number(uint64(v.Len()))
		d.data = append(d.data, v.String()...)
	case kind == reflect.Pointer:
		d.number(bit(v.IsNil()))
		if !v.IsNil() {
			d.add(v.Elem())
		}
	case kind == reflect.Struct:
		for i := range v.NumField() {
			d.add(v.Field(i))
		}
	case kind == reflect.Slice || kind == reflect.Array:
		d.number(uint64(v.Len()))
		for i := range v.Len() {
			d.add(v.Index(i))
		}
	case kind == reflect.Map:
		d.addMap(v)
	default:
		d.err = fmt.Errorf("a %s cannot be saved", v.Type())
	}
}

func (d *digest) addFloat(number float64) {
	if !d.anyNumber && (math.IsNaN(number) || math.IsInf(number, 0)) {
		d.err = errors.New("a number is not finite")
	}
	if math.IsNaN(number) {
		number = math.NaN() // there are many, and a trade keeps only one
	}
	d.number(math.Float64bits(number + 0))
}

func (d *digest) addMap(v reflect.Value) {
	var entries [][]byte
	for key, value := range v.Seq2() {
		entry := digest{err: d.err, anyNumber: d.anyNumber}
		entry.add(key)
		entry.add(value)
		entries, d.err = append(entries, entry.data), entry.err
	}
	slices.SortFunc(entries, bytes.Compare)
	d.number(uint64(len(entries)))
	d.data = append(d.data, slices.Concat(entries...)...)
}

func bit(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}
