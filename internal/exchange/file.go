package exchange

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	c "nishiki/components"
	"nishiki/internal/lib/atomicfile"
)

// longestStem is in characters, which keeps a name in any script within a file system's 255 bytes.
const longestStem = 40

// fileName is the letters and digits of a card's name, followed by the card's unique fingerprint.
func fileName(t *c.Thing) string {
	return stemOf(t.Called(), string(t.Kind)) + "-" + t.Fingerprint().String()
}

// stemOf is the letters and digits of a name, or other words if it has none.
func stemOf(name, otherwise string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	stem := []rune(cmp.Or(strings.Join(words, "-"), otherwise))
	return string(stem[:min(len(stem), longestStem)])
}

// SaveUnderName writes a garden's file into a folder, which is made if need be, and returns its path. It replaces no file.
func SaveUnderName(folder, name, extension string, data []byte) (path string, err error) {
	return writeUnderFreeName(filepath.Join(folder, stemOf(name, "garden")), extension, data, func([]byte) bool { return false })
}

// Save writes a card's picture into a folder, which is made if need be, and returns the file's path. With a nil
// picture it writes the code as text. It replaces no file but an untouched export of the same card.
func Save(folder string, t *c.Thing, picture *image.RGBA) (path string, err error) {
	stem := filepath.Join(folder, fileName(t))
	isOurs := func(old []byte) bool { return isExportOf(t, old) }
	if picture == nil {
		return writeUnderFreeName(stem, ".txt", textExport(*t), isOurs)
	}
	data, err := encodePNG(picture)
	if err != nil {
		return "", err
	}
	return writeUnderFreeName(stem, ".png", data, isOurs)
}

// SavePhoto writes a picture of the garden into a folder, which is made if need be. It replaces no file.
func SavePhoto(folder string, taken time.Time, picture *image.RGBA) (path string, err error) {
	data, err := encodePNG(picture)
	if err != nil {
		return "", err
	}
	stem := filepath.Join(folder, taken.Format("garden-20060102-150405.000"))
	return writeUnderFreeName(stem, ".png", data, func([]byte) bool { return false })
}

func textExport(t c.Thing) []byte { return []byte(Code(t) + "\n") }

func encodePNG(picture image.Image) ([]byte, error) {
	var data bytes.Buffer
	err := png.Encode(&data, picture)
	return data.Bytes(), err
}

// isExportOf reports whether a file holds only this card, and is byte for byte as the game writes it. A picture
// that someone drew on fails, since each program packs a PNG in its own way.
func isExportOf(t *c.Thing, data []byte) bool {
	var found Importer
	found.Bytes("", data)
	if len(found.Things) != 1 || found.Problems != nil || found.Things[0].Fingerprint() != t.Fingerprint() {
		return false
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return bytes.Equal(data, textExport(found.Things[0]))
	}
	again, err := encodePNG(picture)
	return err == nil && bytes.Equal(data, again)
}

// writeUnderFreeName writes to stem+extension. If that is taken by a file that is not ours, it adds -2, -3 and so on.
func writeUnderFreeName(stem, extension string, data []byte, isOurs func(old []byte) bool) (path string, err error) {
	if err := os.MkdirAll(filepath.Dir(stem), 0o755); err != nil {
		return "", err
	}
	path = stem + extension
	for number := 2; ; number++ {
		err := WriteNew(path, data)
		if !errors.Is(err, fs.ErrExist) {
			return path, err
		}
		old, ok := readPlainFile(path)
		switch {
		case ok && bytes.Equal(old, data):
			return path, nil
		case ok && isOurs(old):
			return path, atomicfile.ReplacePath(path, data)
		}
		path = fmt.Sprintf("%s-%d%s", stem, number, extension)
	}
}

// WriteNew fails if anything has the name, and leaves no half of a file behind.
func WriteNew(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	err = errors.Join(err, file.Close())
	if err != nil {
		_ = os.Remove(path) // the first error is the one to tell
	}
	return err
}

// readPlainFile reads no link, pipe or huge file.
func readPlainFile(path string) (data []byte, ok bool) {
	info, err := os.Lstat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() > maxFileBytes {
		return nil, false
	}
	data, err = os.ReadFile(path)
	return data, err == nil
}
