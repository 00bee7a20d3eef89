package koicode

import (
	"encoding/binary"
	"encoding/json"
	"iter"
	"maps"
	"slices"

	"nishiki/assets"
)

// Extras is the data that mods have added to a card, by name. It is packed in a string so that it can be shared and
// compared, and so that a game which lacks a mod passes its data on unread. The zero value holds nothing.
//
// Each entry is the length of its name in a byte, the name, the length of its data in two bytes, and the data.
// Entries are in order of name.
type Extras string

// maxExtras is the most bytes of Extras with which any card's code stays within maxInput.
const maxExtras = (maxInput - MaxLength) * 5 / 8

// MostModBytes is how much of that mods may fill. The rest is for the game's own entries, whose names begin with an underscore.
const MostModBytes = 2356

// All lists the entries.
func (e Extras) All() iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for rest := []byte(e); len(rest) > 0; {
			start := 1 + int(rest[0]) + 2
			if start > len(rest) {
				return
			}
			end := start + int(binary.BigEndian.Uint16(rest[start-2:]))
			if end > len(rest) || !yield(string(rest[1:start-2]), rest[start:end:end]) {
				return
			}
			rest = rest[end:]
		}
	}
}

// NewExtras packs data by name.
func NewExtras(entries map[string][]byte) (Extras, error) {
	var packed []byte
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		if name == "" || len(name) > 255 {
			return "", assets.Refusal("refusals.code.extra_name")
		}
		packed = append(append(packed, byte(len(name))), name...)
		packed = append(binary.BigEndian.AppendUint16(packed, uint16(len(entries[name]))), entries[name]...)
	}
	if len(packed) > maxExtras {
		return "", assets.Refusal("refusals.code.extra_too_large", maxExtras, len(packed))
	}
	return Extras(packed), nil
}

// Validate says why a code could not hold the extras, or is nil.
func (e Extras) Validate() error {
	if len(e) > maxExtras || !e.valid() {
		return assets.Refusal("refusals.code.bad_extras")
	}
	return nil
}

// MarshalJSON writes base 64, because the bytes are not text.
func (e Extras) MarshalJSON() ([]byte, error) { return json.Marshal([]byte(e)) }

// UnmarshalJSON undoes MarshalJSON.
func (e *Extras) UnmarshalJSON(data []byte) error {
	var packed []byte
	err := json.Unmarshal(data, &packed)
	*e = Extras(packed)
	return err
}

func (e Extras) valid() bool {
	again, err := NewExtras(maps.Collect(e.All()))
	return err == nil && again == e
}
