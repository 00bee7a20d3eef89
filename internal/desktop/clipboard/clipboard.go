// Package clipboard copies text, and pastes text, pictures and files. Its calls wait for other programs, so make them off
// the render thread.
package clipboard

import "errors"

// mostBytes is the most that is taken from the clipboard.
const mostBytes = 128 << 20

var errTooLarge = errors.New("it holds more than 128 MiB")

// Contents are the forms in which the clipboard offers what it holds. A browser gives a picture and also its address.
type Contents struct {
	Files   []string // paths
	Picture []byte   // as in a PNG, JPEG, WebP, GIF or BMP file
	Text    string
}

// Read takes all that the clipboard holds. An empty clipboard is no error.
func Read() (Contents, error) { return read(false) }

// ReadText takes only the text.
func ReadText() (string, error) {
	contents, err := read(true)
	return contents.Text, err
}

// WriteText replaces what the clipboard holds.
func WriteText(text string) error { return writeText(text) }
