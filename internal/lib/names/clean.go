// Package names gives koi pet names and checks the names that players type.
package names

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// MaxLength is the most characters, counted as Unicode code points, that a name may have.
const MaxLength = 40

// Clean trims a typed name and composes its accents, or says why it cannot be a name.
func Clean(typed string) (string, error) { return CleanUpTo(typed, MaxLength) }

// CleanUpTo is like Clean, with another limit on the length.
func CleanUpTo(typed string, longest int) (string, error) {
	name := norm.NFC.String(strings.TrimSpace(typed))
	if err := check(name, longest); err != nil {
		return "", err
	}
	return name, nil
}

// Check says why text cannot be a name as it stands, or returns nil.
func Check(name string) error { return check(name, MaxLength) }

func check(name string, longest int) error {
	switch length := utf8.RuneCountInString(name); {
	case !utf8.ValidString(name):
		return &Error{Flaw: "encoding"}
	case strings.ContainsFunc(name, control):
		return &Error{Flaw: "control"}
	case !strings.ContainsFunc(name, visible):
		return &Error{Flaw: "empty"}
	case length > longest:
		return &Error{Flaw: "long", Longest: longest, Length: length}
	default:
		return nil
	}
}

// Error says why a text cannot be a name. Its fields let the game say so in any language.
type Error struct {
	Flaw            string // "encoding", "control", "empty" or "long"
	Longest, Length int
}

func (e *Error) Error() string {
	switch e.Flaw {
	case "encoding":
		return "a name must be valid UTF-8 text"
	case "control":
		return "a name cannot hold line breaks, tabs or other control characters"
	case "empty":
		return "a name cannot be empty"
	default:
		return fmt.Sprintf("a name can have at most %d characters, and this one has %d", e.Longest, e.Length)
	}
}

// control includes the marks that would reverse the text around a name. Joiners pass, as scripts and emoji need them.
func control(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) || r >= 0x202a && r <= 0x202e || r >= 0x2066 && r <= 0x2069
}

func visible(r rune) bool { return !unicode.IsSpace(r) && !unicode.Is(unicode.Cf, r) }
