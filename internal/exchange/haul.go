package exchange

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	c "nishiki/components"
	"nishiki/procgen/koicode"
)

// MaxFileBytes is the most that is read of a file.
const MaxFileBytes = 64 << 20

// The reasons for which a file gives no card, besides those of its code or picture.
var (
	errFileTooLarge = errors.New("larger than 64 MiB")
	errEmptyFolder  = errors.New("the folder has no files")
)

// ErrNoCode is the problem with data that is no picture, and has nothing like a code in it.
var ErrNoCode = errors.New("no card in it: it is neither text with a card's code nor a PNG, JPEG, WebP, GIF or BMP picture")

// Haul gathers the cards in some files or text, and what went wrong on the way.
type Haul struct {
	Things   []c.Thing
	Problems []error // each begins with the name of its file
	// Progress, if not nil, hears the share of a call's files that have been read.
	Progress func(share float64)
}

// disk opens paths as the user typed them.
type disk struct{}

func (disk) Open(name string) (fs.File, error)     { return os.Open(name) }
func (disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }

// Paths reads files, and all that is in folders.
func (h *Haul) Paths(paths ...string) { h.Files(disk{}, paths...) }

// Files is Paths for another file system.
func (h *Haul) Files(files fs.FS, paths ...string) {
	var names []string
	for _, root := range paths {
		names = append(names, h.list(files, root)...)
	}
	for i, name := range names {
		if data, err := readFile(files, name); err != nil {
			h.refuse(name, err)
		} else {
			h.Bytes(name, data)
		}
		if h.Progress != nil {
			h.Progress(float64(i+1) / float64(len(names)))
		}
	}
}

// list names a file, or the files in and under a folder.
func (h *Haul) list(files fs.FS, root string) (names []string) {
	problems := len(h.Problems)
	_ = fs.WalkDir(files, root, func(name string, entry fs.DirEntry, err error) error { // which is never given an error back
		switch {
		case err != nil:
			h.refuse(name, err)
		case name != root && litter(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case entry.IsDir() || name != root && litter(entry.Name()):
		case name == root || entry.Type().IsRegular():
			names = append(names, name)
		default: // a link to a file is followed, but a pipe would never end, nor might a link to a folder
			if info, err := fs.Stat(files, name); err != nil || info.Mode().IsRegular() {
				names = append(names, name)
			}
		}
		return nil
	})
	if len(names) == 0 && len(h.Problems) == problems {
		h.refuse(root, errEmptyFolder)
	}
	return names
}

// litter is what systems leave in folders unasked.
func litter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.EqualFold(name, "Thumbs.db") || strings.EqualFold(name, "desktop.ini")
}

func readFile(files fs.FS, name string) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > MaxFileBytes {
		return nil, errFileTooLarge
	}
	return io.ReadAll(io.LimitReader(file, MaxFileBytes+1))
}

// Bytes reads a picture, or text with codes in it. What it is called plays no part.
func (h *Haul) Bytes(name string, data []byte) {
	if len(data) > MaxFileBytes {
		h.refuse(name, errFileTooLarge)
		return
	}
	picture, err := decodePicture(data)
	switch {
	case errors.Is(err, image.ErrFormat):
		text, err := io.ReadAll(transform.NewReader(bytes.NewReader(data), unicode.BOMOverride(transform.Nop)))
		if err == nil && h.codes(string(text), func(line int) string { return fmt.Sprintf("%s, line %d", name, line) }) == 0 {
			err = ErrNoCode
		}
		h.refuse(name, err)
	case err != nil:
		h.refuse(name, err)
	default:
		h.picture(name, picture)
	}
}

// codes takes those in some text, and counts them, damaged ones too.
func (h *Haul) codes(text string, where func(line int) string) (count int) {
	for found := range koicode.Scan(text) {
		if count++; found.Err != nil {
			h.refuse(where(found.Line), found.Err)
		} else {
			h.Things = append(h.Things, thingOf(found.Card))
		}
	}
	return count
}

// refuse notes a problem, if there is one.
func (h *Haul) refuse(where string, err error) {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		h.Problems = append(h.Problems, fmt.Errorf("%s: %w", where, err))
	}
}

// Faces looks at each thing. For many koi it takes a while.
func (h *Haul) Faces(life *c.Breeding) []*c.Face {
	faces := make([]*c.Face, len(h.Things))
	for i, thing := range h.Things {
		faces[i] = c.NewFace(thing, life)
	}
	return faces
}
