// Package modfile handles mods as files: it reads them from folders and zips, packs them, and keeps the player's folder of them.
// It runs nothing.
package modfile

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/internal/lib/names"
)

// MainFile is at the top of every script mod.
const MainFile = "mod.star"

// AssetFolders are those that a mod can lay over the game's.
var AssetFolders = []string{"tuning", "sounds", "challenges", "catalogue", "judging", "shows", "text", "shaders"}

// ErrNoMod is in the error for a file or folder that does not look like a mod at all.
var ErrNoMod = assets.Refusal("refusals.mod.not_a_mod")

// Source is a mod's files, from a folder or a zip.
type Source struct {
	Name string
	Path string
	// Files has mod.star or the asset folders at its top.
	Files fs.FS
	// Dir is the folder that holds Files. It is empty for a zip.
	Dir string
}

// Open reads the mod in a folder or a zip. Even after an error the Source has its Name and Path.
func Open(path string) (Source, error) {
	whole, _ := filepath.Abs(path) // so that "." has its real name
	source := Source{Name: filepath.Base(cmp.Or(whole, path)), Path: path}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return source, err
	case info.IsDir():
		err = source.openFolder()
	case isMainFile(source.Name):
		err = assets.Refusal("refusals.mod.give_folder", MainFile)
	case !info.Mode().IsRegular():
		err = assets.Refusal("refusals.mod.no_folder_or_zip", ErrNoMod)
	default:
		err = source.openZip(info.Size())
	}
	return source, err
}

// HasScript reports whether the mod has a mod.star.
func (s Source) HasScript() bool { return has(s.Files, MainFile) }

// HasContent tells a mod from a folder that only happens to have one called shows or text in it.
func (s Source) HasContent() bool {
	for _, pattern := range []string{"*/*", "*/*/*"} {
		found, _ := fs.Glob(s.Assets(), pattern) // the patterns are well formed
		if slices.ContainsFunc(found, func(name string) bool { return assetDepth(strings.Split(name, "/")) == 0 }) {
			return true
		}
	}
	return s.HasScript()
}

// Assets are the mod's files, laid out like the game's.
func (s Source) Assets() fs.FS { return AssetRoot(s.Files) }

// Changes lists the asset folders that the mod has.
func (s Source) Changes() []string {
	files := s.Assets()
	return slices.DeleteFunc(slices.Clone(AssetFolders), func(name string) bool { return !has(files, name) })
}

// AssetRoot looks into a folder called assets, such as go:embed puts around them.
func AssetRoot(files fs.FS) fs.FS {
	if info, err := fs.Stat(files, "assets"); err == nil && info.IsDir() {
		files, _ = fs.Sub(files, "assets")
	}
	return files
}

// deepestWrapping is how many folders may lie around a mod. Unpacking a zip often adds one.
const deepestWrapping = 3

func (s *Source) openFolder() error {
	dir := s.Path
	for range deepestWrapping + 1 {
		files := plainFiles{os.DirFS(dir)}
		entries, err := visibleEntries(dir)
		if err != nil {
			return err
		}
		if err := checkMainName(entries); err != nil {
			return err
		}
		if isMod(files) {
			s.Files = files
			s.Dir = dir
			if s.HasScript() {
				s.Name = nameOfFolder(s.Name)
			}
			return nil
		}
		if len(entries) != 1 || !entries[0].IsDir() {
			break
		}
		dir = filepath.Join(dir, entries[0].Name())
	}
	entries, _ := visibleEntries(s.Path) // it has just been read
	var found []string
	for _, entry := range entries {
		found = append(found, entry.Name())
	}
	return noMod(found)
}

func visibleEntries(dir string) ([]fs.DirEntry, error) {
	entries, err := os.ReadDir(dir)
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return isLitter(e.Name()) }), err
}

// isLitter reports whether a file or folder is hidden, or was left by the operating system.
func isLitter(name string) bool { return strings.HasPrefix(name, ".") || names.IsSystemFile(name) }

// isMainFile also knows the names that an editor makes of mod.star.
func isMainFile(name string) bool {
	return strings.TrimSuffix(strings.ToLower(name), ".txt") == MainFile
}

// checkMainName refuses a folder whose script would be passed over for its name.
func checkMainName(entries []fs.DirEntry) error {
	exact := slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == MainFile })
	near := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return isMainFile(e.Name()) })
	if exact || near < 0 {
		return nil
	}
	name := entries[near].Name()
	if strings.EqualFold(name, MainFile) {
		return assets.Refusal("refusals.mod.small_letters", name, MainFile)
	}
	return assets.Refusal("refusals.mod.txt_ending", name, MainFile)
}

func noMod(found []string) error {
	holds := cmp.Or(assets.List(found[:min(len(found), 3)]), assets.Say("refusals.nothing"))
	return assets.Refusal("refusals.mod.lacks_files", ErrNoMod, MainFile, strings.Join(AssetFolders, ", "), holds)
}

func isMod(files fs.FS) bool {
	source := Source{Files: files}
	return source.HasScript() || len(source.Changes()) > 0
}

func has(files fs.FS, name string) bool {
	_, err := fs.Stat(files, name)
	return err == nil
}

// plainFiles refuses pipes and devices, as opening one may never end.
type plainFiles struct{ fs.FS }

func (p plainFiles) Open(name string) (fs.File, error) {
	info, err := fs.Stat(p.FS, name)
	if err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return nil, assets.Refusal("refusals.mod.not_plain_file", name)
	}
	return p.FS.Open(name)
}

// Stat sees a pipe too, so that reading it names the cause.
func (p plainFiles) Stat(name string) (fs.FileInfo, error) { return fs.Stat(p.FS, name) }
