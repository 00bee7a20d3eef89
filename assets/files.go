// Package assets holds the game's tuning, shaders and text, and reads typed tunables from them.
package assets

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"nishiki/internal/lib/textfile"
)

//go:embed tuning presets shaders text challenges catalogue sounds judging shows
var embedded embed.FS

// Files reads assets. It looks in an optional folder of overrides, then in mods, then in the embedded files. The zero
// value has no overrides.
type Files struct {
	dir string
}

// Open returns Files whose overrides are in dir, which has the layout of the assets folder. dir may be empty.
func Open(dir string) (Files, error) {
	if dir != "" {
		if _, err := os.ReadDir(dir); err != nil {
			return Files{}, err
		}
	}
	return Files{dir}, nil
}

// Dir is the folder of overrides, or "" if there is none.
func (f Files) Dir() string { return f.dir }

// Text returns the override of a text asset if there is one, and else the embedded one.
func (f Files) Text(name string) ([]byte, error) {
	text, err := f.override(name)
	if errors.Is(err, fs.ErrNotExist) {
		text, _, err = topVersion(name)
	}
	return text, err
}

// List names the assets in a folder that have an extension, embedded ones and overrides alike, in order.
func (f Files) List(folder, extension string) ([]string, error) {
	var entries []fs.DirEntry
	for _, layer := range layers() {
		more, _ := fs.ReadDir(layer, folder) // any of them may lack it
		entries = append(entries, more...)
	}
	if f.dir != "" {
		more, err := os.ReadDir(f.path(folder))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		entries = append(entries, more...)
	}
	var names []string
	for _, entry := range entries {
		switch name, lower := entry.Name(), strings.ToLower(entry.Name()); {
		case name[0] == '.': // editors and macOS leave hidden copies
		case strings.HasSuffix(lower, extension):
			names = append(names, folder+"/"+name)
		case strings.HasSuffix(lower, extension+".txt"): // Notepad adds it, and Windows hides it
			return nil, fmt.Errorf("%s/%s: take .txt off the end of its name", folder, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}

// Where returns the name of an asset for messages. That is the path of its override, if there is one.
func (f Files) Where(name string) string {
	if _, err := os.Stat(f.path(name)); f.dir != "" && err == nil {
		return f.path(name)
	}
	_, where, _ := topVersion(name)
	return where
}

// Problems formats errors for the screen. Each becomes one short line, with paths relative to the folder of overrides.
func (f Files) Problems(errs ...error) (problems []string) {
	const longest = 400 // an error may quote a whole line, of any length
	for _, err := range errs {
		if err != nil {
			short := strings.TrimPrefix(err.Error(), filepath.Clean(f.dir)+string(filepath.Separator))
			problems = append(problems, fmt.Sprintf("%.*s", longest, strings.Join(strings.Fields(short), " ")))
		}
	}
	return problems
}

func (f Files) path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

func (f Files) override(name string) ([]byte, error) {
	if f.dir == "" {
		return nil, fs.ErrNotExist
	}
	return readText(f.path(name))
}

func readText(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	_, text, err := textfile.Read(file, path)
	return text, err
}
