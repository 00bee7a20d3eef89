package cli

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"unicode/utf8"

	"nishiki/internal/lib/names"
)

// terminal is where commands write.
type terminal struct{ out, err io.Writer }

// warn writes one line, whatever the message holds.
func (t terminal) warn(message string) {
	words := strings.FieldsFunc(message, func(r rune) bool { return r == ' ' || r == '\n' || r == '\t' })
	fmt.Fprintln(t.err, "nishiki:", strings.Join(words, " "))
}

// safeWriter spells out control characters, except line ends and tabs. All output passes through one, so that no
// name of a file, garden or mod can steer the terminal, whichever command prints it.
type safeWriter struct {
	to io.Writer

	mu      sync.Mutex
	partial []byte // the start of a character that the next write completes
}

func (w *safeWriter) Write(data []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	text := string(w.partial) + string(data)
	whole := wholeCharacters(text)
	text, w.partial = text[:whole], []byte(text[whole:])
	var safe strings.Builder
	for text != "" {
		end := strings.IndexAny(text, "\n\t")
		if end < 0 {
			safe.WriteString(names.Printable(text))
			break
		}
		safe.WriteString(names.Printable(text[:end]))
		safe.WriteByte(text[end])
		text = text[end+1:]
	}
	if _, err := io.WriteString(w.to, safe.String()); err != nil {
		return 0, err
	}
	return len(data), nil
}

// wholeCharacters is the length of text without a character that is cut off at its end.
func wholeCharacters(text string) int {
	for at := len(text) - 1; at >= max(len(text)-utf8.UTFMax, 0); at-- {
		if utf8.RuneStart(text[at]) && !utf8.FullRuneInString(text[at:]) {
			return at
		}
	}
	return len(text)
}

// unguarded is the writer behind a safeWriter, for the game's own control characters.
func unguarded(w io.Writer) io.Writer {
	if safe, ok := w.(*safeWriter); ok {
		return safe.to
	}
	return w
}
