package assets

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"

	"nishiki/internal/lib/origin"
	"nishiki/internal/lib/textfile"
)

// layers are the embedded assets and then each mod's.
func layers() []origin.Layer {
	return append([]origin.Layer{{FS: embedded, Compiled: true}}, *origin.Layers()...)
}

// Builtin returns the game's own version of a file, ignoring mods and overrides.
func Builtin(name string) ([]byte, error) { return embedded.ReadFile(name) }

// version is the text of a file in one layer, and its name for messages.
type version struct {
	text     []byte
	where    string
	compiled bool
}

// versions reads a file from every layer that has it, the lowest first. After an error it returns those read so far.
func versions(name string) (all []version, err error) {
	for _, layer := range layers() {
		file, err := layer.Open(name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return all, fmt.Errorf("%s%w", layer.Where, err)
		}
		_, text, err := textfile.Read(file, layer.Where+name)
		file.Close()
		if err != nil {
			return all, err
		}
		all = append(all, version{text, layer.Where + name, layer.Compiled})
	}
	return all, nil
}

// topVersion is the topmost layer's text of a file.
func topVersion(name string) (text []byte, where string, err error) {
	all, err := versions(name)
	if err != nil || len(all) == 0 {
		return nil, name, cmp.Or[error](err, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist})
	}
	return all[len(all)-1].text, all[len(all)-1].where, nil
}
