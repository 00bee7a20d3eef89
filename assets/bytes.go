package assets

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
)

// Bytes reads a binary asset of a folder, the override before the embedded one. Errors leave its name to the caller.
func (f Files) Bytes(folder, name string, maxBytes int64) ([]byte, error) {
	name = path.Clean(name)
	if !fs.ValidPath(name) {
		return nil, fmt.Errorf("it must lie inside the %s folder", folder)
	}
	name = folder + "/" + name
	var file fs.File
	err := fs.ErrNotExist
	if f.dir != "" {
		file, err = os.Open(f.path(name))
	}
	for _, layer := range slices.Backward(layers()) {
		if errors.Is(err, fs.ErrNotExist) {
			file, err = layer.Open(name)
		}
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("the %s folder has no such file", folder)
	} else if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > maxBytes {
		return nil, fmt.Errorf("it is larger than %d MiB", maxBytes>>20)
	}
	return io.ReadAll(io.LimitReader(file, maxBytes))
}
