// Package testcache is for tests that build the game in a subprocess, which Go's test cache cannot see.
package testcache

import (
	"io/fs"
	"path/filepath"
	"strings"
)

// DependOnTree makes the running test's cached result depend on every file under a folder, except hidden folders.
// It opens each folder, and Go then notes the size and date of all that is in it. TestMain is too early for that.
func DependOnTree(root string) error {
	root, err := filepath.Abs(root)
	if err != nil {
		return err
	}
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != root && strings.HasPrefix(entry.Name(), ".") {
			return filepath.SkipDir
		}
		return err
	})
}
