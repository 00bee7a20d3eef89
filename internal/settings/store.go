// Package settings remembers the player's graphics choices, and makes the first ones.
package settings

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"nishiki/assets"
)

// Store is the settings file.
type Store struct {
	Settings []assets.Setting
	path     string
	changed  bool
}

// Open reads the settings in a folder. A file that cannot be used is kept aside, and the error says so and why;
// the store is then empty but usable.
func Open(dir string) (*Store, error) {
	s := &Store{path: filepath.Join(dir, "settings.toml")}
	settings, err := assets.ReadSettings(s.path)
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		s.Settings = settings
		return s, nil
	}
	aside := s.path + ".bad"
	if os.Rename(s.path, aside) != nil {
		return s, fmt.Errorf("the settings are not used: %w", err)
	}
	return s, fmt.Errorf("the settings are not used, and are kept as %s: %w", filepath.Base(aside), err)
}

// Set changes a setting. It takes effect on disk at the next Save.
func (s *Store) Set(setting assets.Setting) {
	s.changed = true
	if i := slices.IndexFunc(s.Settings, func(old assets.Setting) bool { return old.Key == setting.Key }); i >= 0 {
		s.Settings[i] = setting
	} else {
		s.Settings = append(s.Settings, setting)
	}
}

// Save writes the file if anything changed. A crash leaves the old one or the new one, whole.
func (s *Store) Save() error {
	if !s.changed {
		return nil
	}
	s.changed = false
	text := []byte("# Nishiki's settings. Any tunable may stand here. Delete the file to have the graphics chosen afresh.\n")
	for _, setting := range s.Settings {
		text = fmt.Appendf(text, "%s = %s\n", setting.Key, setting.Literal())
	}
	if err := os.MkdirAll(filepath.Dir(s.path), 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(s.path+".new", text, 0o644); err != nil {
		return err
	}
	return os.Rename(s.path+".new", s.path)
}
