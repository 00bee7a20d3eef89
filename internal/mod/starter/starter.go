// Package starter writes the mod that a modder begins with.
package starter

import (
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"nishiki/internal/mod/modfile"
)

// text has NAME wherever the mod's name goes, so that two new mods do not clash.
//
//go:embed mod.star
var text string

// The name also begins those of a gene and a component, which have a limit of their own.
var wellFormed = regexp.MustCompile(`^[a-z][a-z0-9_-]{0,23}$`)

// CheckName says why a new mod cannot have a name, or is nil.
func CheckName(name string) error {
	switch packed := modfile.NameOfZip(name); {
	case !wellFormed.MatchString(name):
		return fmt.Errorf("%q cannot name a mod: use up to 24 small letters, digits, hyphens and underscores, a letter first", name)
	case packed != name:
		return fmt.Errorf("%q cannot name a mod, as its end would be taken for a version or a copy; %q can", name, packed)
	case slices.Contains(modfile.AssetFolders, name) || slices.Contains([]string{"assets", "mods", "nishiki"}, name):
		return fmt.Errorf("%q cannot name a mod, as the game uses that name itself", name)
	}
	return nil
}

// Write makes a folder with a working mod in it, named after the folder. It fails with fs.ErrExist if that is there.
func Write(dir string) error {
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o755); err != nil {
		return err
	}
	name := strings.ReplaceAll(filepath.Base(dir), "-", "_")
	return os.WriteFile(filepath.Join(dir, modfile.MainFile), []byte(strings.ReplaceAll(text, "NAME", name)), 0o644)
}
