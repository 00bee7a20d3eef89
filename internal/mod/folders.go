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
// names it. dir may also be a mod itself. language is the first that they translate the game into, or empty.
func Folders(dir string) (language string, errs []error) {
	paths, err := find(dir)
	if err != nil {
		return "", []error{err}
	}
	layers := slices.DeleteFunc(slices.Clone(*origin.Layers()), func(l origin.Layer) bool { return !l.Compiled })
	for _, path := range paths {
		files, name := root(os.DirFS(path)), origin.Name(filepath.Base(path))
		with := append(slices.Clip(layers), origin.Layer{FS: files, Where: name + ": "})
		origin.Lay(with)
		if languages, err := try(files); err != nil {
			errs = append(errs, fmt.Errorf("%s is left out: %s", name, strings.TrimPrefix(err.Error(), name+": ")))
		} else if layers = with; len(languages) > 0 {
			language = cmp.Or(language, languages[0])
		}
	}
	origin.Lay(layers)
	return language, errs
}

var assetFolders = []string{"tuning", "sounds", "challenges", "text", "shaders"}

func isMod(files fs.FS) bool {
	return slices.ContainsFunc(assetFolders, func(name string) bool { _, err := fs.Stat(files, name); return err == nil })
}

// find lists the folders that are meant as mods.
func find(dir string) (paths []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if info, err := os.Stat(path); err != nil || !info.IsDir() || entry.Name()[0] == '.' || entry.Name() == "__MACOSX" {
			continue
		}
		if slices.Contains(assetFolders, entry.Name()) && !isMod(root(os.DirFS(path))) {
			path = dir
		}
		if !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	return paths, err
}

// try reads everything with a folder's files on top, and lists its languages other than English.
func try(files fs.FS) (languages []string, err error) {
	if !isMod(files) {
		found, _ := fs.Glob(files, "[^.]*")
		return nil, fmt.Errorf("it needs one of the folders %s, and holds %s", strings.Join(assetFolders, ", "), cmp.Or(strings.Join(found[:min(len(found), 3)], ", "), "nothing"))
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
