// Package textfile reads text files that people edit by hand, in the encodings that common editors write.
package textfile

import (
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size of the largest file that Read accepts.
const MaxBytes = 1 << 20

// Read returns a file both as it is and as UTF-8 with no byte order mark. name is for the error.
func Read(file io.Reader, name string) (raw, text []byte, err error) {
	raw, err = io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err != nil {
		return nil, nil, err
	}
	if len(raw) > MaxBytes {
		return nil, nil, fmt.Errorf("%s: larger than 1 MiB", name)
	}
	text, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), raw)
	return raw, text, err
}
