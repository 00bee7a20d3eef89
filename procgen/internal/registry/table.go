// Package registry is the table in which species of plants and kinds of items are registered.
package registry

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"nishiki/internal/lib/origin"
)

// Table holds definitions of type D by their stable numbers. It is filled before main runs, and only read afterwards.
type Table[N ~uint8, D any] struct {
	What    string // what messages call an entry, such as "plant species"
	Phrases string // the start of the keys of the entries' labels, such as "things.plant."

	names       [math.MaxUint8 + 1]string // empty where the number is free
	definitions [math.MaxUint8 + 1]D
}

// Add registers a definition, or refuses it if its number or name is taken.
func (t *Table[N, D]) Add(owner string, number N, name string, definition D) {
	if t.Has(number) {
		origin.Blame(owner, takenNumber[N, D]{t, number, name})
		return
	}
	if origin.Claim(owner, t.What, keyOf(name)) {
		t.names[number] = name
		t.definitions[number] = definition
	}
}

// takenNumber is worded only when it is reported. Until every file has registered, a number may only seem to be free.
type takenNumber[N ~uint8, D any] struct {
	table  *Table[N, D]
	number N
	name   string
}

func (e takenNumber[N, D]) Error() string {
	const format = "the %s %q has the number %d, which %q has already; %s"
	return fmt.Sprintf(format, e.table.What, e.name, uint8(e.number), e.table.names[e.number], e.table.suggestNumber())
}

func (t *Table[N, D]) suggestNumber() string {
	free := slices.Index(t.names[:], "")
	if free < 0 {
		return "no number is free"
	}
	return fmt.Sprintf("give the newer of the two a number that nothing has, such as %d", free)
}

// Refuse notes a mistake in a registration. The game reports it at its start.
func (t *Table[N, D]) Refuse(owner, name, why string) {
	origin.Blame(owner, fmt.Errorf("the %s %q %s", t.What, name, why))
}

// Has reports whether a number is registered.
func (t *Table[N, D]) Has(number N) bool { return t.names[number] != "" }

// Get returns a definition, which is zero if the number is free. The caller must not change it.
func (t *Table[N, D]) Get(number N) *D { return &t.definitions[number] }

// MustGet is like Get, but panics if the number is free.
func (t *Table[N, D]) MustGet(number N) *D {
	if !t.Has(number) {
		panic("there is no " + t.Name(number))
	}
	return t.Get(number)
}

// All lists the registered numbers in order.
func (t *Table[N, D]) All() (numbers []N) {
	for number, name := range &t.names {
		if name != "" {
			numbers = append(numbers, N(number))
		}
	}
	return numbers
}

// Name returns the registered name, or words such as "plant species 99" if the number is free.
func (t *Table[N, D]) Name(number N) string {
	if !t.Has(number) {
		return fmt.Sprintf("%s %d", t.What, uint8(number))
	}
	return t.names[number]
}

// keyOf is a name as the keys of phrases spell it.
func keyOf(name string) string { return strings.ReplaceAll(name, " ", "_") }
