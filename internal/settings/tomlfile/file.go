// Package tomlfile changes single values in TOML files that people also edit by hand, and keeps all their other bytes.
package tomlfile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"nishiki/internal/lib/atomicfile"
	"nishiki/internal/lib/textfile"
)

const byteOrderMark = "\ufeff"

// ErrChanged says that a file was saved by another program after it was read.
var ErrChanged = errors.New("it was changed elsewhere meanwhile")

// File is a text file as it was when it was read. One that is not there is empty.
type File struct {
	Name   string
	Exists bool
	// Text is UTF-8 with no byte order mark. A byte that is not UTF-8, as in an old comment, stays as it is.
	Text string

	root *os.Root
	raw  []byte
}

// Read reads a file of a folder.
func Read(root *os.Root, name string) (File, error) {
	f := File{Name: name, root: root}
	file, err := root.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return f, nil
	}
	if err != nil {
		return f, err
	}
	defer file.Close()
	f.Exists = true
	f.raw, _, err = textfile.Read(file, file.Name())
	if err != nil {
		return f, err
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), f.raw)
	f.Text = string(text)
	return f, err
}

// Write replaces the file at once, so that neither a reader nor a crash meets half of it.
func (f File) Write(text string) error {
	if bytes.HasPrefix(f.raw, []byte(byteOrderMark)) { // some editors need it to know UTF-8
		text = byteOrderMark + text
	}
	name := f.target()
	mode := fs.FileMode(0o644)
	if info, err := f.root.Stat(name); err == nil {
		mode = info.Mode().Perm()
	}
	if mode&0o200 == 0 {
		return fmt.Errorf("%s is read-only", f.Name)
	}
	err := f.root.MkdirAll(path.Dir(name), 0o755)
	if err == nil {
		err = atomicfile.Replace(f.root, name, []byte(text), mode, f.unchanged)
	}
	if err != nil {
		return fmt.Errorf("cannot save %s: %w", f.Name, err)
	}
	return nil
}

// Remove deletes the file.
func (f File) Remove() error {
	if err := f.unchanged(); err != nil {
		return fmt.Errorf("cannot delete %s: %w", f.Name, err)
	}
	return f.root.Remove(f.Name)
}

func (f File) unchanged() error {
	now, err := Read(f.root, f.Name)
	if err != nil {
		return err
	}
	if now.Exists != f.Exists || !bytes.Equal(now.raw, f.raw) {
		return ErrChanged
	}
	return nil
}

// target follows links, as a rename would replace the link and leave its file behind.
func (f File) target() string {
	const maxLinks = 8
	name := f.Name
	for range maxLinks {
		link, err := f.root.Readlink(name)
		if err != nil {
			break
		}
		name = path.Join(path.Dir(name), filepath.ToSlash(link))
	}
	return name
}
