package names

import (
	"unicode"
	"unicode/utf8"
)

// Capital gives a phrase a capital first letter, in any script.
func Capital(phrase string) string {
	if phrase == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(phrase)
	return string(unicode.ToTitle(first)) + phrase[size:]
}
