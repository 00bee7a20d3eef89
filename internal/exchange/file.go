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
	if path = filepath.Join(folder, fileName(t)); picture == nil {
		return path + ".txt", write(path+".txt", []byte(Code(*t)+"\n"))
	}
	return path + ".png", WritePNG(path+".png", picture)
}

// WritePNG writes a picture, and makes its folder if need be.
func WritePNG(path string, picture *image.RGBA) error {
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		return err
	}
	return write(path, data.Bytes())
}

func write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
