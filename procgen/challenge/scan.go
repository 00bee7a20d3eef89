package challenge

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// entry is a key of a file, with the heading over it in front. A heading itself has no values and is a table.
type entry struct {
	where  string // file and line
	path   []string
	values []string
	table  bool
}

// scan lists the headings and keys of a file. A TOML decoder would not say on which line each stands.
func scan(file string, text []byte) (entries []entry, err error) {
	var parser unstable.Parser
	parser.Reset(text)
	where := func(at unstable.Range) string { return fmt.Sprintf("%s:%d", file, parser.Shape(at).Start.Line) }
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
	for parser.NextExpression() {
		line := parser.Expression()
		if line.Kind == unstable.KeyValue {
			add(heading, line)
			continue
		}
		e := begin(nil, line)
		if line.Kind == unstable.ArrayTable {
			return nil, fmt.Errorf("%s: [[%s]] is not used here; head each challenge with its own name, as in [red_koi]", e.where, strings.Join(e.path, "."))
		}
		e.table, heading = true, e.path
		entries = append(entries, e)
	}
	if syntax, ok := errors.AsType[*unstable.ParserError](parser.Error()); ok {
		return nil, fmt.Errorf("%s: %w", where(parser.Range(syntax.Highlight)), syntax)
	}
	return entries, parser.Error()
}
