package challenge

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"nishiki/internal/lib/tomlwalk"
)

// entry is a key or a heading of a file. A key's path starts with its heading. For a heading, table is true.
type entry struct {
	where  string // file and line
	path   []string
	values []string
	table  bool
}

// scan lists the headings and keys of a file. A TOML decoder would not say on which line each stands.
func scan(file string, text []byte) (entries []entry, err error) {
	var statement *unstable.Node
	var firstLine int
	where := func(at unstable.Range) string { // an inline table may span lines
		_, key := tomlwalk.DottedKey(statement)
		below := bytes.Count(text[min(key.Offset, at.Offset):at.Offset], []byte("\n"))
		return fmt.Sprintf("%s:%d", file, firstLine+below)
	}
	begin := func(under []string, node *unstable.Node) entry {
		e := entry{path: slices.Clone(under)}
		for part := node.Key(); part.Next(); {
			e.path, e.where = append(e.path, string(part.Node().Data)), where(part.Node().Raw)
		}
		return e
	}
	var add func(under []string, node *unstable.Node)
	add = func(under []string, node *unstable.Node) {
		e, value := begin(under, node), node.Value()
		for child := value.Children(); child.Next(); {
			if value.Kind == unstable.InlineTable {
				add(e.path, child.Node())
			} else {
				e.values = append(e.values, string(child.Node().Data))
			}
		}
		if value.Kind != unstable.InlineTable {
			if value.Kind != unstable.Array {
				e.values = []string{string(value.Data)}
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
			return fmt.Errorf("[[%s]] is not used here; head each challenge with its own name, as in [red_koi]", strings.Join(e.path, "."))
		}
		e.table, heading = true, e.path
		entries = append(entries, e)
		return nil
	})
	return entries, err
}
