package tomlwalk

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/unicode/runenames"
)

var errNotUTF8 = errors.New("this line is not in UTF-8; save the file as UTF-8")

// hasUndecodedText looks for U+FFFD, which decoding leaves for a byte of another encoding. Comments may contain it.
func hasUndecodedText(node *unstable.Node) bool {
	for child := node.Children(); child.Next(); {
		if hasUndecodedText(child.Node()) {
			return true
		}
	}
	return bytes.ContainsRune(node.Data, utf8.RuneError)
}

// explainSyntax makes a syntax error readable. The parser sees only bytes, so it would report a no-break space as 'Â'.
func explainSyntax(syntax error, text []byte, at unstable.Position) error {
	line, _, _ := bytes.Cut(text[at.Offset-at.Column+1:], []byte("\n"))
	line = bytes.TrimSuffix(line, []byte("\r"))
	r, size := utf8.DecodeRune(text[at.Offset:])
	if at.Offset == len(text)-1 && utf8.Valid(line) && r == utf8.RuneError {
		r, size = 0, 0 // at the end of the text, the parser points at the last byte of a character
	}
	switch {
	case size > 0 && r == utf8.RuneError, bytes.IndexByte(line, 0) >= 0:
		return errNotUTF8
	case r == '#':
		return errors.New(`# starts a comment here; a colour goes in quotes, as in "#c8b080"`)
	case r == '\r' && !bytes.HasPrefix(text[at.Offset:], []byte("\r\n")):
		return errors.New("this line ends in a lone carriage return; save the file with LF or CRLF line ends")
	case size > 1, size == 1 && r != '\n' && r != '\r' && isInvisible(r):
		return fmt.Errorf("column %d has %s; %s", utf8.RuneCount(line[:at.Column-1])+1, characterName(r), remedy(r))
	case r == ',' && at.Column > 1 && unicode.IsDigit(rune(line[at.Column-2])):
		return fmt.Errorf("%w; write a number with a point and no commas, as in 1500.5", syntax)
	}
	return fmt.Errorf("%w%s", syntax, nameFirst(line, func(r rune) bool { return isInvisible(r) || isCurlyQuote(r) }))
}

// nameFirst is the end of a message that names the first suspect character of a text, or "" if it has none.
func nameFirst(text []byte, suspect func(rune) bool) string {
	i := bytes.IndexFunc(text, suspect)
	if i < 0 {
		return ""
	}
	r, _ := utf8.DecodeRune(text[i:])
	return "; the line has " + characterName(r)
}

func characterName(r rune) string {
	switch {
	case unicode.IsControl(r):
		return fmt.Sprintf("a control character (%U)", r)
	case r == '\ufeff':
		return fmt.Sprintf("a byte order mark (%U)", r)
	case isCurlyQuote(r):
		return fmt.Sprintf("the curly quote %c (%U)", r, r)
	}
	return fmt.Sprintf("the character %s (%U)", strings.ToLower(runenames.Name(r)), r)
}

func remedy(r rune) string {
	switch {
	case unicode.IsSpace(r):
		return "type a plain space in its place"
	case isInvisible(r):
		return "it is invisible, so type the line again"
	case isCurlyQuote(r):
		return `type a straight " in its place`
	case unicode.Is(unicode.Dash, r):
		return "type a plain - in its place"
	}
	return `outside straight "quotes", use only plain letters, digits and signs`
}

func isInvisible(r rune) bool {
	if strings.ContainsRune(" \t\r\n", r) {
		return false
	}
	return unicode.In(r, unicode.Z, unicode.Cc, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

func isCurlyQuote(r rune) bool { return r >= utf8.RuneSelf && unicode.Is(unicode.Quotation_Mark, r) }
