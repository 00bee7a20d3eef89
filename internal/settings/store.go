// Package settings saves the player's choices, and picks a graphics preset on the first start.
package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"nishiki/assets"
	"nishiki/internal/settings/tomlfile"
)

const heading = "# Nishiki's settings. Any tunable may stand here. Delete the file to have the graphics chosen afresh."

// Store is the settings file. People edit it too, so a save changes only the values that were set.
type Store struct {
	Settings []assets.Setting // as they were read at the start
	path     string
	unsaved  []change
}

type change struct {
	assets.Setting
	onlyIfAbsent bool
}

// Open reads the settings in a folder. The error names any lines that cannot be used; the store has the others.
func Open(dir string) (*Store, error) {
	s := &Store{path: filepath.Join(dir, "settings.toml")}
	settings, mistake := assets.ReadSettings(s.path)
	if mistake == nil || errors.Is(mistake, fs.ErrNotExist) {
		s.Settings = settings
		return s, nil
	}
	var text string
	err := s.withFile(func(file tomlfile.File) error {
		text = file.Text
		return nil
	})
	if err != nil {
		return s, assets.Refusal("refusals.settings.unused", err)
	}
	skipped := s.readGoodLines(text)
	if len(skipped) == 0 {
		return s, assets.Refusal("refusals.settings.others_used", mistake)
	}
	return s, assets.Refusal("refusals.settings.used_without", mistake, listLines(skipped))
}

// readGoodLines takes what it can from a file with mistakes. Of two lines with one key, the later counts.
func (s *Store) readGoodLines(text string) (skipped []int) {
	assignments, skipped := tomlfile.Assignments(text)
	defaults := assets.Defaults()
	taken := map[string]bool{}
	for _, a := range slices.Backward(assignments) {
		_, err := defaults.With(a.Key, a.Value)
		if err != nil || taken[a.Key] {
			skipped = append(skipped, a.Line)
			continue
		}
		taken[a.Key] = true
		s.Settings = append(s.Settings, a.Setting)
	}
	slices.Reverse(s.Settings)
	slices.Sort(skipped)
	return skipped
}

func listLines(lines []int) fmt.Stringer {
	const most = 10
	var numbers []string
	for _, line := range lines[:min(len(lines), most)] {
		numbers = append(numbers, strconv.Itoa(line))
	}
	list := assets.Listed(numbers)
	switch {
	case len(lines) == 1:
		return assets.NewMessage("refusals.lines.single", list)
	case len(lines) > most:
		return assets.NewMessage("refusals.lines.more", list, assets.Verbatim(strconv.Itoa(len(lines)-most)))
	}
	return assets.NewMessage("refusals.lines.several", list)
}

// Set changes a setting. It takes effect on disk at the next Save.
func (s *Store) Set(setting assets.Setting) { s.unsaved = append(s.unsaved, change{Setting: setting}) }

// Suggest is like Set, for a choice that the game made. It does not replace a value that the file has already.
func (s *Store) Suggest(setting assets.Setting) {
	s.unsaved = append(s.unsaved, change{Setting: setting, onlyIfAbsent: true})
}

// Save writes what was set into the file as it is now. A crash leaves the old file or the new one, whole.
func (s *Store) Save() error {
	if len(s.unsaved) == 0 {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(s.path), 0o755); err != nil {
		return err
	}
	err := s.withFile(func(file tomlfile.File) error {
		text := file.Text
		if !file.Exists {
			text = tomlfile.Append(text, heading)
		}
		for _, c := range s.unsaved {
			text = c.applyTo(text)
		}
		return file.Write(text)
	})
	if errors.Is(err, tomlfile.ErrChanged) { // an editor saved the file meanwhile; the next Save tries again
		return nil
	}
	if err == nil {
		s.unsaved = nil
	}
	return err
}

func (c change) applyTo(text string) string {
	assignments, _ := tomlfile.Assignments(text)
	for _, a := range slices.Backward(assignments) {
		if a.Key != c.Key {
			continue
		}
		if c.onlyIfAbsent {
			return text
		}
		return a.Whole.Replace(text, tomlfile.Literal(c.Value))
	}
	return tomlfile.Append(text, c.Key+" = "+tomlfile.Literal(c.Value))
}

// withFile reads the file, which may be a link to one that is kept elsewhere.
func (s *Store) withFile(use func(tomlfile.File) error) error {
	path, err := filepath.EvalSymlinks(s.path)
	if err != nil {
		path = s.path
	}
	root, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer root.Close()
	file, err := tomlfile.Read(root, filepath.Base(path))
	if err != nil {
		return err
	}
	return use(file)
}
