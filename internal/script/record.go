package script

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

// Record is the value of a script's component, in order of name. Other threads save and draw it, so it is replaced
// and never changed. Its JSON is an object, like that of a Go mod's struct.
type Record []Field

// Field is one value of a Record.
type Field struct {
	Name  string
	Value Datum
}

// Datum is a number, a switch, a text, or a list of those.
type Datum struct {
	Form   form
	Number float64 // 1 for a switch that is on
	Text   string
	Items  []Datum
}

type form uint8

const (
	numberForm form = iota
	switchForm
	textForm
	listForm
)

func (f form) String() string { return [...]string{"a number", "True or False", "text", "a list"}[f] }

// largestWhole is the largest whole number that a float64, and so JSON, holds exactly.
const largestWhole = 1 << 53

// datumOf converts a script's value. Only at the top may it be a list.
func datumOf(value starlark.Value, top bool) (Datum, error) {
	switch value := value.(type) {
	case starlark.Float:
		var n number
		err := n.Unpack(value)
		return Datum{Number: float64(n) + 0}, err // + 0 turns -0 into 0, as a save does
	case starlark.Int:
		if math.Abs(float64(value.Float())) >= largestWhole {
			return Datum{}, errors.New("the whole number is too large to be saved")
		}
		return Datum{Number: float64(value.Float())}, nil
	case starlark.Bool:
		return switchDatum(bool(value)), nil
	case starlark.String:
		if len(value) > gardenBytes {
			return Datum{}, errors.New("the text is too long to be saved")
		}
		// The copy lets go of any long string that it was cut from.
		return Datum{Form: textForm, Text: strings.Clone(strings.ToValidUTF8(string(value), "\ufffd"))}, nil
	case *starlark.List, starlark.Tuple:
		if top {
			return listDatum(value)
		}
	case *thing:
		return Datum{}, errors.New("a field cannot hold a thing; keep its .id, and get it back with g.find(id)")
	case place:
		return Datum{}, errors.New("a field cannot hold a place; keep its .x and .z in two fields")
	}
	return Datum{}, fmt.Errorf("a field holds a number, True or False, text, or a flat list of those, and not this %s", value.Type())
}

func switchDatum(on bool) Datum {
	if on {
		return Datum{Form: switchForm, Number: 1}
	}
	return Datum{Form: switchForm}
}

func listDatum(value starlark.Value) (Datum, error) {
	var items listOf[starlark.Value]
	if err := items.Unpack(value); err != nil {
		return Datum{}, err
	}
	list := Datum{Form: listForm}
	total := 0
	for _, item := range items {
		datum, err := datumOf(item, false)
		if err != nil {
			return Datum{}, err
		}
		list.Items = append(list.Items, datum)
		total += datum.bytes()
		if total > gardenBytes {
			return Datum{}, errors.New("the list is too large to be saved")
		}
	}
	return list, nil
}

func (d Datum) isWhole() bool {
	return d.Number == math.Trunc(d.Number) && math.Abs(d.Number) < largestWhole
}

// value is the datum for a script. A number is an int if it is whole, unless it is wanted as a float.
func (d Datum) value(asFloat bool) starlark.Value {
	switch {
	case d.Form == switchForm:
		return starlark.Bool(d.Number != 0)
	case d.Form == textForm:
		return starlark.String(d.Text)
	case d.Form == listForm:
		items := make([]starlark.Value, len(d.Items))
		for i, item := range d.Items {
			items[i] = item.value(false)
		}
		list := starlark.NewList(items)
		list.Freeze() // a change to this copy would be lost without a word
		return list
	case asFloat || !d.isWhole():
		return starlark.Float(d.Number)
	default:
		return starlark.MakeInt64(int64(d.Number))
	}
}

// datumBytes is what each value counts for, besides its text.
const datumBytes = 16

func (d Datum) bytes() int {
	total := datumBytes + len(d.Text)
	for _, item := range d.Items {
		total += item.bytes()
	}
	return total
}

func (r Record) bytes() (total int) {
	for _, field := range r {
		total += field.Value.bytes()
	}
	return total
}

func (r Record) search(name string) (at int, found bool) {
	return slices.BinarySearchFunc(r, name, func(f Field, name string) int { return strings.Compare(f.Name, name) })
}

func (r Record) with(name string, value Datum) Record {
	at, found := r.search(name)
	next := make(Record, len(r))
	copy(next, r)
	if !found {
		return slices.Insert(next, at, Field{name, value})
	}
	next[at].Value = value
	return next
}

func (r Record) without(name string) Record {
	return slices.DeleteFunc(slices.Clone(r), func(f Field) bool { return f.Name == name })
}

func (d Datum) String() string { return d.value(false).String() }
