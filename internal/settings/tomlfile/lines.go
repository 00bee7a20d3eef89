package tomlfile

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"nishiki/assets"
	"nishiki/internal/lib/tomlwalk"
)

// Assignment is a line that gives a key a value.
type Assignment struct {
	assets.Setting
	Line  int  // from 1
	Whole Span // where the value lies in the text
}

// Span is a range of bytes in a text.
type Span struct{ From, To int }

// Replace puts something else in the span's place.
func (s Span) Replace(text, with string) string { return text[:s.From] + with + text[s.To:] }

// Assignments parses each line separately, so that a bad line does not hide the others. It also returns the numbers of
// the bad lines.
func Assignments(text string) (all []Assignment, badLines []int) {
	var parser unstable.Parser
	number, offset := 0, 0
	for line := range strings.Lines(text) {
		number++
		parser.Reset(WithoutStrayBytes(line))
		if parser.NextExpression() && parser.Expression().Kind == unstable.KeyValue {
			a := assignment(parser.Expression(), line, offset)
			a.Line = number
			all = append(all, a)
		}
		if parser.Error() != nil {
			badLines = append(badLines, number)
		}
		offset += len(line)
	}
	return all, badLines
}

func assignment(expression *unstable.Node, line string, offset int) Assignment {
	key, keyPlace := tomlwalk.DottedKey(expression)
	value := expression.Value()
	fromValue := strings.TrimLeft(line[keyPlace.Offset+keyPlace.Length:], " \t=")
	a := Assignment{Setting: assets.Setting{Key: key, Value: string(value.Data)}}
	a.Whole = Span{offset + len(line) - len(fromValue), offset + int(expression.Raw.Offset+expression.Raw.Length)}
	return a
}

// Literal writes a tunable's value as TOML. Anything but a number or a boolean is quoted.
func Literal(value string) string {
	if _, err := strconv.ParseFloat(value, 64); err == nil || value == "true" || value == "false" {
		return value
	}
	return strconv.Quote(value)
}

// Newline is the line ending that a text uses.
func Newline(text string) string {
	if strings.Contains(text, "\r\n") {
		return "\r\n"
	}
	return "\n"
}

// Append adds a line at the end of a text.
func Append(text, line string) string {
	newline := Newline(text)
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += newline
	}
	return text + line + newline
}

// WithoutStrayBytes hides the bytes of another encoding, which the parser refuses even in a comment. Offsets stay.
func WithoutStrayBytes(text string) []byte {
	clean := []byte(text)
	for i, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[i:], "\ufffd") {
			clean[i] = '?'
		}
	}
	return clean
}
