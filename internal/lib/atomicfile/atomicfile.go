// Package atomicfile replaces a file in one step, so that neither a reader nor a crash meets half of it.
package atomicfile

import (
	"crypto/rand"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

// Replace writes data to a hidden file beside name, and then renames that file to name.
// If check is not nil, it is called just before the rename. After any error the old file is as it was.
func Replace(root *os.Root, name string, data []byte, mode fs.FileMode, check func() error) error {
	draft := path.Join(path.Dir(name), ".nishiki-draft-"+rand.Text())
	err := root.WriteFile(draft, data, mode)
	if err == nil && check != nil {
		err = check()
	}
	if err == nil {
		err = root.Rename(draft, name)
	}
	if err != nil {
		_ = root.Remove(draft) // it may never have been made
	}
	return err
}

// ReplacePath is Replace for a path that the user chose, and a file that anyone may read.
func ReplacePath(name string, data []byte) error {
	root, err := os.OpenRoot(filepath.Dir(name))
	if err != nil {
		return err
	}
	defer root.Close()
	return Replace(root, filepath.Base(name), data, 0o644, nil)
}
