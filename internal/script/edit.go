package script

import (
	"cmp"
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"strings"

	c "nishiki/components"
)

// Listed gives the fields as the developer's panels show them, which is as Edited reads them.
func (r Record) Listed() iter.Seq2[string, string] {
	return func(yield func(name, value string) bool) {
		for _, field := range r {
			text := field.Value.Text
			if field.Value.Form != textForm {
				encoded, _ := json.Marshal(field.Value.plain()) // its numbers are finite
				text = string(encoded)
			}
			if !yield(field.Name, text) {
				return
			}
		}
	}
}

// Edited is a script's component with a field that a developer has typed. It refuses what the script could not write.
func Edited(stored c.Component, r Record, field, text string) (Record, error) {
	var k *component
	if s := registered[stored.Owner()]; s != nil {
		all := s.program.Load().components
		if at := slices.IndexFunc(all, func(k *component) bool { return k.name == stored.Name() }); at >= 0 {
			k = all[at]
		}
	}
	if k == nil || !k.declares(field) {
		return nil, fmt.Errorf("it has no field %q", field)
	}
	declared, _ := k.first.search(field)
	wanted := k.first[declared].Value.Form
	var plain any = strings.ToValidUTF8(text, "\ufffd")
	var unread error
	if wanted != textForm {
		unread = json.Unmarshal([]byte(text), &plain)
	}
	datum, err := datumOfPlain(plain, true)
	switch {
	case cmp.Or(unread, err) != nil || datum.Form != wanted:
		return nil, fmt.Errorf("it holds %s, written as in JSON", strings.ToLower(wanted.String()))
	case wanted == numberForm && !k.floats[declared] && !datum.isWhole():
		return nil, fmt.Errorf("it holds whole numbers, and %s is none", text)
	}
	r, _ = k.conform(r)
	r = r.with(field, datum)
	return r, checkBytes(r.bytes(), k.on == gardenKind)
}
