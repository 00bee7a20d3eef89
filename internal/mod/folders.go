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
	"nishiki/internal/lib/origin"
)

// Folders lays each folder in dir over the assets, in order of name. One that is broken is left out, and its error
// names it. dir may also be a mod itself. language is the first that they translate the game into, or empty.
func Folders(dir string) (language string, errs []error) { return layFolders(dir, false) }

// FoldersForWindow is Folders, and also leaves out a mod whose shaders the graphics driver refuses.
func FoldersForWindow(dir string) (language string, errs []error) { return layFolders(dir, true) }

func layFolders(dir string, forWindow bool) (language string, errs []error) {
	paths, err := find(dir)
	if err != nil {
		origin.InstallFolders(nil, nil)
		return "", []error{err}
	}
	layers := slices.DeleteFunc(slices.Clone(*origin.Layers()), func(l origin.Layer) bool { return !l.Compiled })
	var languages, laid []string
	for n, mod := range folderNames(paths) {
		path := paths[n]
		files, name := folderFiles(path), origin.Name(mod)
		with := append(slices.Clip(layers), origin.Layer{FS: files, Where: name + ": "})
		origin.Lay(with)
		spoken := slices.Concat(languages, translations(files))
		var mistake error
		crash := origin.Guard(mod, "being read", func() { mistake = try(files, spoken) })
		err := cmp.Or(crash, mistake)
		if err == nil && forWindow && has(files, "shaders") {
			err = tryOnDriver(append(slices.Clip(laid), path))
		}
		if err != nil {
			errs = append(errs, fmt.Errorf("%s is left out: %s", name, strings.TrimPrefix(err.Error(), name+": ")))
			continue
		}
		layers = with
		languages = spoken
		laid = append(laid, path)
	}
	origin.Lay(layers)
	origin.InstallFolders(folderNames(paths), folderNames(laid))
	return cmp.Or(languages...), errs
}

func folderFiles(path string) fs.FS { return root(plainFiles{os.DirFS(path)}) }

func folderNames(paths []string) (names []string) {
	for _, path := range paths {
		whole, _ := filepath.Abs(path) // so that "." has its real name
		names = append(names, filepath.Base(cmp.Or(whole, path)))
	}
	return names
}

// plainFiles refuses pipes and devices, as opening one may never end.
type plainFiles struct{ fs.FS }

func (p plainFiles) Open(name string) (fs.File, error) {
	info, err := fs.Stat(p.FS, name)
	if err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s: it is not a plain file", name)
	}
	return p.FS.Open(name)
}

var assetFolders = []string{"tuning", "sounds", "challenges", "catalogue", "judging", "shows", "text", "shaders"}

func isMod(files fs.FS) bool {
	return slices.ContainsFunc(assetFolders, func(name string) bool { return has(files, name) })
}

func has(files fs.FS, name string) bool {
	_, err := fs.Stat(files, name)
	return err == nil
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

// translations lists a mod's languages other than English.
func translations(files fs.FS) (languages []string) {
	entries, _ := fs.ReadDir(files, "text") // it may have none
	for _, entry := range entries {
		if entry.IsDir() && entry.Name() != assets.English && entry.Name()[0] != '.' {
			languages = append(languages, entry.Name())
		}
	}
	return languages
}

// try reads everything with a folder's files on top. That includes the languages of the mods under it, which it may spoil.
func try(files fs.FS, languages []string) error {
	if !isMod(files) {
		found, _ := fs.Glob(files, "[^.]*")
		holds := cmp.Or(strings.Join(found[:min(len(found), 3)], ", "), "nothing")
		return fmt.Errorf("it needs one of the folders %s, and holds %s", strings.Join(assetFolders, ", "), holds)
	}
	_, err := read()
	for _, language := range languages {
		if err == nil {
			_, err = assets.Files{}.Catalogue(language)
		}
	}
	return err
}
