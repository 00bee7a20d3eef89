package save

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"os"

	"nishiki/assets"
)

// readable is an open file. Tests put failing ones in its place.
type readable interface {
	io.ReaderAt
	io.Closer
	Stat() (fs.FileInfo, error)
}

var openFile = func(path string) (readable, error) {
	// Opening a pipe would wait for ever.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, assets.Refusal("refusals.save.not_a_file")
	}
	return os.Open(path)
}

// errNoSave is the damage of a file that does not even begin as a save does.
const errNoSave = damage("refusals.save.foreign")

// readImage returns the newest whole state in a file. If it returns one and an error too, the file is damaged and
// may have had a newer one.
func readImage(path string) (*image, error) { return readBeside(path, nil) }

// readBeside is readImage for a file that may be much like an image in memory. The columns that are the same in both
// take no more memory. known may be nil.
func readBeside(path string, known *image) (*image, error) {
	return readFile(path, func(t *tree) (*image, error) {
		m, err := t.manifest()
		if err != nil {
			return nil, err
		}
		return t.columns(m, known)
	})
}

// readOutline is readImage without the columns, which it neither reads nor checks.
func readOutline(path string) (*image, error) {
	return readFile(path, func(t *tree) (*image, error) {
		m, err := t.manifest()
		return &image{Manifest: m}, err
	})
}

// readManifest returns the newest manifest that can be read in a file.
func readManifest(path string) (Manifest, error) {
	im, err := readOutline(path)
	if im == nil {
		return Manifest{}, err
	}
	if isDamage(err) {
		err = nil
	}
	return im.Manifest, err
}

// readFile takes no lock. It reads again if the game saved meanwhile, as that can look like damage.
func readFile(path string, decode func(*tree) (*image, error)) (*image, error) {
	const mostTries = 20
	file, err := openFile(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var im *image
	var before [2]meta
	for try := range mostTries {
		metas, metasErr := readMetas(file)
		if metasErr != nil {
			return nil, metasErr
		}
		if try > 0 && metas == before {
			return im, err
		}
		im, err = readNewest(file, metas, decode)
		if !isDamage(err) {
			return im, err
		}
		before = metas
	}
	return nil, assets.Refusal("refusals.save.keeps_changing")
}

func readNewest(file readable, metas [2]meta, decode func(*tree) (*image, error)) (newest *image, flaw error) {
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if !metas[0].marked && !metas[1].marked {
		return nil, errNoSave
	}
	if !metas[0].intact || !metas[1].intact {
		flaw = damage("refusals.save.bad_header")
	}
	// A damaged meta is tried too. It may still point to the newest state, which has a checksum of its own.
	for _, m := range metas {
		im, err := decode(&tree{file: file, fileBytes: info.Size(), meta: m})
		switch {
		case isDamage(err):
			if flaw == nil {
				flaw = err
			}
		case err != nil || flaw == nil:
			return im, err
		case newest == nil || im.Serial > newest.Serial:
			newest = im
		}
	}
	return newest, flaw
}

func (t *tree) manifest() (Manifest, error) {
	values := map[string][]byte{}
	err := t.eachBucket(func(name, header []byte) error {
		if string(name) != manifestBucket {
			return nil
		}
		return t.eachValue(header, func(key, value []byte) error {
			values[string(key)] = bytes.Clone(value)
			return nil
		})
	})
	t.readBytes = 0 // the columns are a walk of their own
	if err != nil {
		return Manifest{}, err
	}
	m, err := decodeManifest(values)
	if errors.Is(err, ErrNewer) && values[sealKey] == nil && len(values[formatKey]) == 1 {
		// Format 1 has no seal. If all else is a whole save of that format, only its digit is wrong.
		if _, wrong := t.columns(m, nil); wrong == nil {
			return Manifest{}, damage("refusals.save.bad_manifest")
		}
	}
	return m, err
}

func (t *tree) columns(m Manifest, known *image) (*image, error) {
	im := &image{Manifest: m, columns: map[slot][]byte{}}
	err := t.eachBucket(func(name, header []byte) error {
		bucket := string(name)
		if bucket == manifestBucket {
			return nil
		}
		return t.eachValue(header, func(key, value []byte) error {
			if len(key) != 8 {
				return errBadPages
			}
			s := slot{bucket, binary.BigEndian.Uint64(key)}
			if known != nil && len(value) > 0 && bytes.Equal(value, known.columns[s]) {
				im.columns[s] = known.columns[s]
			} else {
				im.columns[s] = bytes.Clone(value)
			}
			return nil
		})
	})
	if err != nil {
		return nil, err
	}
	if im.checksum() != im.Checksum {
		return nil, damage("refusals.save.checksum")
	}
	return im, nil
}
