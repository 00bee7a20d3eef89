package modfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"nishiki/assets"
	"nishiki/internal/lib/atomicfile"
)

// Folder is where a player's mods lie. What the game notes of them is in hidden folders inside it, by each mod's name.
// Nothing in it is ever deleted.
type Folder string

const (
	offNotes     = ".off"     // an empty file for each mod that is switched off
	untriedNotes = ".untried" // an empty file for each mod that has replaced another, and has not loaded yet
	olderMods    = ".older"   // a folder for each mod, with the version that it replaced
	removedZips  = ".removed" // the player may empty it
	keptFolders  = ".folders" // folders that were removed or replaced, each of which may be its author's only copy
)

func (f Folder) place(kind, name string) string {
	return filepath.Join(string(f), kind, strings.ToLower(name))
}

func (f Folder) noted(kind, name string) bool {
	_, err := os.Stat(f.place(kind, name))
	return err == nil
}

func (f Folder) note(kind, name string, on bool) error {
	path := f.place(kind, name)
	if !on {
		return ignoreMissing(os.Remove(path))
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, nil, 0o644)
}

func ignoreMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// IsOff reports whether the player has switched a mod off.
func (f Folder) IsOff(name string) bool { return f.noted(offNotes, name) }

// Switch turns a mod on or off.
func (f Folder) Switch(name string, on bool) error { return f.note(offNotes, name, !on) }

// IsUntried reports whether a mod has replaced another, and has not loaded since.
func (f Folder) IsUntried(name string) bool { return f.noted(untriedNotes, name) }

// MarkTried notes that a mod has loaded.
func (f Folder) MarkTried(name string) error { return f.note(untriedNotes, name, false) }

// Older is the path of the version that a mod replaced, or empty.
func (f Folder) Older(name string) string {
	entries, _ := visibleEntries(f.place(olderMods, name)) // most mods have none
	if len(entries) == 0 {
		return ""
	}
	return filepath.Join(f.place(olderMods, name), entries[0].Name())
}

// Install adds a mod as a clean zip, switched on. old lists its versions that are here, the one in use first.
// That one is kept for GoBack.
func (f Folder) Install(source Source, old []string) error {
	data, _, err := source.Pack()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return err
	}
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return err
	}
	defer root.Close()
	name := NameOfZip(source.Name)
	err = atomicfile.Replace(root, name+".zip", data, 0o644, func() error { return f.makeRoom(name, old) })
	if err != nil {
		return err
	}
	return f.Switch(name, true)
}

// ReplacedPlace is the hidden folder to which Install moves one of the old versions of a mod.
func (f Folder) ReplacedPlace(name string, old []string, path string) string {
	if f.keepsFirst(name, old) && path == old[0] {
		return filepath.Join(olderMods, strings.ToLower(name))
	}
	return RemovedPlace(path)
}

// RemovedPlace is the hidden folder to which Remove moves what is at a path.
func RemovedPlace(path string) string {
	if IsFolder(path) {
		return keptFolders
	}
	return removedZips
}

// IsFolder reports whether a path leads to a folder.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// keepsFirst is false for an untried mod, as the version that last worked is kept already.
func (f Folder) keepsFirst(name string, old []string) bool { return len(old) > 0 && !f.IsUntried(name) }

func (f Folder) makeRoom(name string, old []string) error {
	if f.keepsFirst(name, old) {
		if err := f.keepAsOlder(name, old[0]); err != nil {
			return err
		}
		old = old[1:]
	}
	for _, path := range old {
		if err := f.discard(path); err != nil {
			return err
		}
	}
	return f.discard(filepath.Join(string(f), name+".zip")) // whatever else has that name
}

func (f Folder) keepAsOlder(name, path string) error {
	if err := f.discard(f.Older(name)); err != nil {
		return err
	}
	if err := os.MkdirAll(f.place(olderMods, name), 0o755); err != nil {
		return err
	}
	if err := os.Rename(path, filepath.Join(f.place(olderMods, name), filepath.Base(path))); err != nil {
		return err
	}
	return f.note(untriedNotes, name, true)
}

// GoBack puts the older version of a mod in place of the one at a path.
func (f Folder) GoBack(name, path string) error {
	older := f.Older(name)
	if older == "" {
		return assets.Refusal("refusals.mod.no_older_version", name)
	}
	place := filepath.Join(string(f), filepath.Base(older))
	if err := errors.Join(f.discard(path), f.discard(place)); err != nil {
		return err
	}
	if err := os.Rename(older, place); err != nil {
		return err
	}
	return f.MarkTried(name)
}

// Remove takes the folder or zip at a path out of use.
func (f Folder) Remove(path string) error { return f.discard(path) }

// Forget drops what is noted of a mod that is gone.
func (f Folder) Forget(name string) error {
	return errors.Join(f.discard(f.Older(name)), f.MarkTried(name), f.Switch(name, true))
}

// discard moves a folder or file to its RemovedPlace. It may be missing.
func (f Folder) discard(path string) error {
	if _, err := os.Lstat(path); err != nil {
		return ignoreMissing(err)
	}
	removed := filepath.Join(string(f), RemovedPlace(path))
	if err := os.MkdirAll(removed, 0o755); err != nil {
		return err
	}
	dir, err := os.MkdirTemp(removed, time.Now().Format("2006-01-02-"))
	if err != nil {
		return err
	}
	return os.Rename(path, filepath.Join(dir, filepath.Base(path)))
}
