package modfile

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// Find lists the folders and zips in a folder that are meant as mods. If path is one mod, it lists only that.
func Find(path string) (paths []string, err error) {
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		return []string{path}, nil
	}
	entries, err := visibleEntries(path)
	isScript := slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return isMainFile(e.Name()) })
	if isScript && filepath.Base(path) != "mods" { // there it is a stray, and must not hide the mods beside it
		return []string{path}, nil
	}
	for _, entry := range entries {
		found := filepath.Join(path, entry.Name())
		info, err := os.Stat(found)
		if err != nil || !info.IsDir() && !isZipName(entry.Name()) && !isMainFile(entry.Name()) {
			continue
		}
		if slices.Contains(AssetFolders, entry.Name()) && !isMod(os.DirFS(found)) {
			found = path
		}
		if !slices.Contains(paths, found) {
			paths = append(paths, found)
		}
	}
	if slices.Contains(paths, path) && filepath.Base(path) != "mods" { // a zip in a mod is that mod, packed
		paths = slices.DeleteFunc(paths, func(found string) bool { return found != path && isZipName(found) })
	}
	return paths, err
}
