package tuner

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"nishiki/internal/lib/tomlwalk"
	"nishiki/internal/settings/tomlfile"
)

// soundPart is a layer of a sound's text, or what comes before the first layer.
type soundPart struct {
	Title   string        `json:"title"` // the comment beside a layer's heading, or that which opens the file
	Entries []soundEntry  `json:"entries"`
	lines   tomlfile.Span // from its heading to the end of its last entry's line
}

// soundEntry is a key with its value.
type soundEntry struct {
	Key   string `json:"key"`
	Value any    `json:"value"` // a float64, bool or string, or a list of such values or lists

	line         int
	lines, whole tomlfile.Span   // of the whole entry, and of its value
	cells        []tomlfile.Span // of each single value in it
}

// outlineSound finds the parts of a sound's text. After a syntax error it returns those before it, which are at least one.
func outlineSound(text string) ([]soundPart, error) {
	parts := []soundPart{openingPart(text)}
	err := tomlwalk.Walk("line", tomlfile.WithoutStrayBytes(text), func(expression *unstable.Node, line int) error {
		key, keyPlace := tomlwalk.DottedKey(expression)
		keyEnd := int(keyPlace.Offset + keyPlace.Length)
		if expression.Kind != unstable.KeyValue {
			lines := wholeLines(text, keyEnd, keyEnd)
			_, comment, _ := strings.Cut(text[keyEnd:lines.To], "#")
			parts = append(parts, soundPart{Title: strings.TrimSpace(comment), lines: lines})
			return nil
		}
		entry := soundEntry{Key: key, line: line}
		entry.Value = entry.read(expression.Value())
		entry.whole.From = len(text) - len(strings.TrimLeft(text[keyEnd:], " \t="))
		entry.whole.To = int(expression.Raw.Offset + expression.Raw.Length)
		entry.lines = wholeLines(text, keyEnd, entry.whole.To)
		part := &parts[len(parts)-1]
		part.Entries = append(part.Entries, entry)
		part.lines.To = entry.lines.To
		return nil
	})
	return parts, err
}

func openingPart(text string) (part soundPart) {
	var words []string
	for line := range strings.Lines(text) {
		comment, isComment := strings.CutPrefix(line, "#")
		if !isComment {
			break
		}
		words = append(words, strings.Fields(comment)...)
		part.lines.To += len(line)
	}
	part.Title = strings.Join(words, " ")
	return part
}

// wholeLines widens a range of bytes to the lines that it touches, with the last one's ending.
func wholeLines(text string, from, to int) tomlfile.Span {
	rest, _, _ := strings.Cut(text[to:], "\n")
	return tomlfile.Span{From: strings.LastIndexByte(text[:from], '\n') + 1, To: min(len(text), to+len(rest)+1)}
}

// read converts a value, and notes its cells.
func (e *soundEntry) read(node *unstable.Node) any {
	if node.Kind == unstable.Array {
		items := []any{}
		for child := node.Children(); child.Next(); {
			items = append(items, e.read(child.Node()))
		}
		return items
	}
	e.cells = append(e.cells, tomlfile.Span{From: int(node.Raw.Offset), To: int(node.Raw.Offset + node.Raw.Length)})
	text := string(node.Data)
	x, err := strconv.ParseFloat(text, 64)
	switch {
	case node.Kind == unstable.Bool:
		return text == "true"
	case node.Kind != unstable.String && err == nil && !math.IsNaN(x) && !math.IsInf(x, 0):
		return x
	default:
		return text
	}
}

// entry is the part's entry with a key, or nil.
func (p *soundPart) entry(key string) *soundEntry {
	i := slices.IndexFunc(p.Entries, func(e soundEntry) bool { return e.Key == key })
	if i < 0 {
		return nil
	}
	return &p.Entries[i]
}

// value is that of a key, or nil.
func (p *soundPart) value(key string) any {
	if entry := p.entry(key); entry != nil {
		return entry.Value
	}
	return nil
}

// soundLiteral writes the value of a soundEntry as TOML. Anything else, such as nil, is empty.
func soundLiteral(value any) string {
	switch value := value.(type) {
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case bool:
		return strconv.FormatBool(value)
	case string:
		return strconv.Quote(value)
	case []any:
		items := make([]string, len(value))
		for i, item := range value {
			items[i] = soundLiteral(item)
		}
		return "[" + strings.Join(items, ", ") + "]"
	default:
		return ""
	}
}
