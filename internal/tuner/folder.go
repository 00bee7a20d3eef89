package tuner

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"

	"nishiki/assets"
)

// document is a text file of the folder. One that is not there yet is empty.
type document struct {
	name      string
	raw, text []byte // as it is saved, and as the game reads it
	exists    bool
}

// folder reaches nothing outside the assets, not even by a link.
type folder struct{ *os.Root }

// find is the name under which a file is saved, whatever the case of its letters: the game reads Water.TOML too.
func (f folder) find(name string) string {
	entries, _ := fs.ReadDir(f.FS(), path.Dir(name))
	found := name
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), path.Base(name)) {
			found = path.Join(path.Dir(name), entry.Name()) // the last in order is the one that counts
		}
	}
	return found
}

func (f folder) read(name string) (document, error) {
	d := document{name: f.find(name)}
	file, err := f.Open(d.name)
	if errors.Is(err, fs.ErrNotExist) {
		return d, nil
	} else if err != nil {
		return d, err
	}
	defer file.Close()
	d.exists = true
	d.raw, d.text, err = assets.ReadText(file)
	return d, err
}

// write replaces a file at once, so that neither the game nor a crash meets half of it.
func (f folder) write(name string, raw []byte) error {
	mode := fs.FileMode(0o644)
	if info, err := f.Stat(name); err == nil {
		mode = info.Mode().Perm()
	}
	if mode&0o200 == 0 {
		return fmt.Errorf("%s is read-only", name)
	}
	draft := path.Join(path.Dir(name), fmt.Sprintf(".tuner-%d", os.Getpid()))
	if err := cmp.Or(f.MkdirAll(path.Dir(name), 0o755), f.WriteFile(draft, raw, mode)); err != nil {
		_ = f.Remove(draft)
		return fmt.Errorf("cannot save %s: %w", name, err)
	}
	return f.Rename(draft, name)
}

// newline is the line ending that a document uses.
func (d document) newline() string {
	if bytes.Contains(d.text, []byte("\r\n")) {
		return "\r\n"
	}
	return "\n"
}

// with is the file with a new text. Lines that stay keep their bytes, so a byte order mark or a comment in an old
// encoding survives. A file in UTF-16 becomes UTF-8.
func (d document) with(text []byte) []byte {
	if bytes.IndexByte(d.raw, 0) >= 0 {
		return text
	}
	body := bytes.TrimPrefix(d.raw, []byte("\ufeff"))
	saved, out := map[string][]byte{}, bytes.Clone(d.raw[:len(d.raw)-len(body)])
	rawLines := bytes.SplitAfter(body, []byte("\n"))
	for n, line := range bytes.SplitAfter(d.text, []byte("\n")) {
		saved[string(line)] = rawLines[min(n, len(rawLines)-1)]
	}
	for line := range bytes.Lines(text) {
		if raw, stays := saved[string(line)]; stays {
			line = raw
		}
		out = append(out, line...)
	}
	return out
}
