package tuner

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"nishiki/assets"
)

// splice changes one value in a tuning file's text, and nothing else: marshalling would drop comments and order.
// A key that the file lacks is added with its help, unless it is to have its default.
func splice(text []byte, newline string, entry assets.Entry, value string) ([]byte, error) {
	_, name, _ := strings.Cut(entry.Key, ".")
	literal := assets.Setting{Value: value}.Literal()
	var parser unstable.Parser
	parser.Reset(text)
	for parser.NextExpression() {
		line := parser.Expression()
		if key, _ := assets.DottedKey(line); line.Kind == unstable.KeyValue && (key == name || key == entry.Key) {
			from, to := line.Value().Raw.Offset, line.Raw.Offset+line.Raw.Length
			if line.Value().Kind == unstable.Array {
				return nil, fmt.Errorf("%s is a list", name)
			}
			return slices.Concat(text[:from], []byte(literal), text[to:]), nil
		}
	}
	if err := parser.Error(); err != nil || value == entry.Default {
		return text, err
	}
	if len(text) > 0 && !bytes.HasSuffix(text, []byte("\n")) {
		text = append(text, newline...)
	}
	if entry.Help != "" {
		text = fmt.Appendf(text, "# %s%s", entry.Help, newline)
	}
	return fmt.Appendf(text, "%s = %s%s", name, literal, newline), nil
}
