package assets

import (
	"reflect"
	"slices"

	"nishiki/internal/lib/origin"
)

// MadeSection is a Section whose struct was made at run time, for a script.
type MadeSection struct{ name string }

// RegisterMade is RegisterWith for a script. Tunings from before it, or from before it is revoked, must not be used again.
func RegisterMade(owner, name string, fields reflect.Type, defaults string) MadeSection {
	made := MadeSection{name}
	addSection(owner, name, fields, defaults)
	origin.OnRevoke(func() {
		sections = slices.DeleteFunc(sections, func(s section) bool { return s.name == name && s.mod == owner })
	})
	return made
}

// Of returns the section's struct in a tuning. It is shared: read it only.
func (m MadeSection) Of(t *Tuning) reflect.Value {
	index := len(sections) - 1 // scripts come last
	for sections[index].name != m.name {
		index--
	}
	if t.trace != nil {
		t.trace.read[index].Store(true)
	}
	return t.values[index].Elem()
}

// Carried returns a tuning with some settings, leaving out those that it does not have or cannot take.
func (t *Tuning) Carried(settings []Setting) *Tuning {
	next := t.Copy()
	for _, s := range settings {
		_ = next.set(s.Key, s.Value) // a script may have dropped the key, or narrowed its range
	}
	return next
}
