package names

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Printable escapes characters that would control a terminal or reorder a line, as in \u001b. It escapes bytes that are
// not UTF-8 as in \xff. JSON uses the first form too, so JSON text keeps its meaning.
func Printable(text string) string {
	if utf8.ValidString(text) && !strings.ContainsFunc(text, control) {
		return text
	}
	var out strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&out, `\x%02x`, text[0])
		case control(r):
			fmt.Fprintf(&out, `\u%04x`, r)
		default:
			out.WriteRune(r)
		}
		text = text[size:]
	}
	return out.String()
}
