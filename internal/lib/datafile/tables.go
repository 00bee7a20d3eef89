package datafile

import (
	"fmt"
	"slices"
	"strings"
)

// Table is a heading and the keys under it.
type Table struct {
	Name, Where string
	Keys        []Key
}

// Key is one line of a table.
type Key struct {
	Name, Where string // Name has dots, as in "gives.land"
	Values      []string
}

// Tables reads a file in which every key lies under a heading. It refuses a heading or a key that is given twice.
func Tables(file string, text []byte) ([]Table, error) {
	entries, err := Scan(file, text)
	if err != nil {
		return nil, err
	}
	var tables []Table
	seen := map[string]string{}
	for _, e := range entries {
		full := strings.Join(e.Path, ".")
		if first, given := seen[full]; given {
			return nil, fmt.Errorf("%s: %s is given twice; the first is at %s", e.Where, full, first)
		}
		seen[full] = e.Where
		if len(e.Path) == 1 && !e.Table {
			return nil, fmt.Errorf("%s: %s must stand under a heading, such as [my_own]", e.Where, full)
		}
		at := slices.IndexFunc(tables, func(t Table) bool { return t.Name == e.Path[0] })
		if at < 0 {
			at = len(tables)
			tables = append(tables, Table{Name: e.Path[0], Where: e.Where})
		}
		if !e.Table {
			tables[at].Keys = append(tables[at].Keys, Key{Name: strings.Join(e.Path[1:], "."), Where: e.Where, Values: e.Values})
		}
	}
	return tables, nil
}

// Read calls set for each key, and puts the key's file, line and name before an error.
func (t Table) Read(set func(key string, values []string) error) error {
	for _, key := range t.Keys {
		if err := set(key.Name, key.Values); err != nil {
			return fmt.Errorf("%s: %w", key.Where, About(key.Name, err))
		}
	}
	return nil
}
