package save

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
)

const mainFile = "garden.db"

// Loaded is what a garden's folder held.
type Loaded struct {
	// World is nil if there is no save that opens.
	World *c.World
	// Trouble tells the player of damage, and of what opened instead. It is empty if all is well.
	Trouble string

	image   *image
	damaged []string // the files to keep aside
}

// backups lists a folder's backups, newest first.
func backups(dir string) (paths []string) {
	entries, _ := os.ReadDir(dir) // a folder that cannot be read has none
	for _, entry := range slices.Backward(entries) {
		if matched, _ := filepath.Match("backup-*.db", entry.Name()); matched {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths
}

// Load reads the garden in a folder, or else its newest good backup. It changes nothing, and needs no lock.
func Load(dir string) (Loaded, error) {
	var l Loaded
	var trouble []string
	for i, path := range append([]string{filepath.Join(dir, mainFile)}, backups(dir)...) {
		im, err := read(path)
		if err == nil {
			// Bytes that pass the checksum and still cannot be decoded are no damage, and a backup would do no better.
			if l.World, err = im.world(); err != nil {
				return Loaded{}, fmt.Errorf("%s cannot be opened, and is left as it is: %w", path, err)
			}
			if l.image = im; i > 0 {
				trouble = append(trouble, assets.Say("saves.backup_opened", im.SavedAt.Local().Format("2006-01-02 15:04")))
			}
			break
		}
		switch {
		case errors.Is(err, errDamaged):
			if l.damaged = append(l.damaged, path); i == 0 {
				trouble = append(trouble, assets.Say("saves.damaged", strings.TrimPrefix(err.Error(), errDamaged.Error()+": ")))
			}
		case errors.Is(err, ErrNewer):
			return Loaded{}, fmt.Errorf("%s was %w", path, err)
		case !errors.Is(err, fs.ErrNotExist):
			return Loaded{}, fmt.Errorf("%s cannot be read: %w", path, cause(err))
		case i == 0 && len(backups(dir)) > 0:
			trouble = append(trouble, assets.Say("saves.missing"))
		}
	}
	if l.World == nil && len(l.damaged) > 0 {
		trouble = append(trouble, assets.Say("saves.no_backup"))
	}
	l.Trouble = strings.Join(trouble, " ")
	return l, nil
}
