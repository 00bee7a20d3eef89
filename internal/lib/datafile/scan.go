// Package datafile reads TOML files of named tables, and keeps the file and line of every key for messages.
package datafile

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"nishiki/internal/lib/tomlwalk"
)

// Entry is a key or a heading of a file. A key's Path starts with its heading. For a heading, Table is true.
type Entry struct {
	Where  string // file and line
	Path   []string
	Values []string
	Table  bool
}

// Scan lists the headings and keys of a file. A TOML decoder would not say on which line each stands.
func Scan(file string, text []byte) (entries []Entry, err error) {
	var statement *unstable.Node
	var firstLine int
	where := func(at unstable.Range) string { // an inline table may span lines
		_, key := tomlwalk.DottedKey(statement)
		below := bytes.Count(text[min(key.Offset, at.Offset):at.Offset], []byte("\n"))
		return fmt.Sprintf("%s:%d", file, firstLine+below)
	}
	begin := func(under []string, node *unstable.Node) Entry {
		e := Entry{Path: slices.Clone(under)}
		for part := node.Key(); part.Next(); {
			e.Path, e.Where = append(e.Path, string(part.Node().Data)), where(part.Node().Raw)
		}
		return e
	}
	var add func(under []string, node *unstable.Node)
	add = func(under []string, node *unstable.Node) {
		e, value := begin(under, node), node.Value()
		for child := value.Children(); child.Next(); {
			if value.Kind == unstable.InlineTable {
				add(e.Path, child.Node())
			} else {
				e.Values = append(e.Values, string(child.Node().Data))
			}
		}
		if value.Kind != unstable.InlineTable {
			if value.Kind != unstable.Array {
				e.Values = []string{string(value.Data)}
			}
			entries = append(entries, e)
		}
	}
	var heading []string
	err = tomlwalk.Walk(file, text, func(expression *unstable.Node, line int) error {
		statement, firstLine = expression, line
		if expression.Kind == unstable.KeyValue {
			add(heading, expression)
			return nil
		}
		e := begin(nil, expression)
		if expression.Kind == unstable.ArrayTable {
			return fmt.Errorf("[[%s]] is not used here; head each table with its own name, as in [red_koi]", strings.Join(e.Path, "."))
		}
		e.Table, heading = true, e.Path
		entries = append(entries, e)
		return nil
	})
	return entries, err
}
