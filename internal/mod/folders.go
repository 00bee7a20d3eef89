package mod

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/internal/origin"
)

// Folders lays each folder in dir over the assets, in order of name. One that is broken is left out, and its error
// names it. language is the first that they translate the game into, or empty.
func Folders(dir string) (language string, errs []error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return "", []error{err}
	}
	layers := slices.DeleteFunc(slices.Clone(*origin.Layers()), func(l origin.Layer) bool { return !l.Compiled })
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if info, err := os.Stat(path); err != nil || !info.IsDir() || entry.Name()[0] == '.' || entry.Name() == "__MACOSX" {
			continue
		}
		files := root(os.DirFS(path))
		with := append(slices.Clip(layers), origin.Layer{FS: files, Where: origin.Name(entry.Name()) + ": "})
		origin.Lay(with)
		if languages, err := try(files); err != nil {
			errs = append(errs, fmt.Errorf("%s is left out: %s", origin.Name(entry.Name()), strings.TrimPrefix(err.Error(), origin.Name(entry.Name())+": ")))
		} else if layers = with; len(languages) > 0 {
			language = cmp.Or(language, languages[0])
		}
	}
	origin.Lay(layers)
	return language, errs
}

var assetFolders = []string{"tuning", "sounds", "challenges", "text", "shaders"}

// try reads everything with a folder's files on top, and lists its languages other than English.
func try(files fs.FS) (languages []string, err error) {
	if !slices.ContainsFunc(assetFolders, func(name string) bool { _, err := fs.Stat(files, name); return err == nil }) {
		return nil, fmt.Errorf("it holds none of the folders %s", strings.Join(assetFolders, ", "))
	}
	_, _, err = read()
	entries, _ := fs.ReadDir(files, "text")
	for _, entry := range entries {
		if name := entry.Name(); entry.IsDir() && name != assets.English && err == nil {
			_, err = assets.Files{}.Catalogue(name)
			languages = append(languages, name)
		}
	}
	return languages, err
}
