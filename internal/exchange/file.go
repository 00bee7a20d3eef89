package exchange

import (
	"bytes"
	"cmp"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	c "nishiki/components"
)

// longestStem is in characters, which keeps a name in any script within a file system's 255 bytes.
const longestStem = 40

// fileName holds only the letters and digits of a card's name, and then the fingerprint that no other card has.
func fileName(t *c.Thing) string {
	words := strings.FieldsFunc(t.Called(), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	stem := []rune(cmp.Or(strings.Join(words, "-"), string(t.Kind)))
	return string(stem[:min(len(stem), longestStem)]) + "-" + t.Fingerprint().String()
}

// Save writes a card's picture into a folder, which is made if need be, and returns the file's path. With a nil
// picture it writes the code as text.
func Save(folder string, t *c.Thing, picture *image.RGBA) (path string, err error) {
	var data bytes.Buffer
	path = filepath.Join(folder, fileName(t))
	if picture == nil {
		path += ".txt"
		data.WriteString(Code(*t) + "\n")
	} else {
		path += ".png"
		if err := png.Encode(&data, picture); err != nil {
			return "", err
		}
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	return path, os.WriteFile(path, data.Bytes(), 0o644)
}
