package save

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"nishiki/assets"
	"nishiki/internal/lib/names"
)

// Restore makes a garden of its own from a backup or from another version, and describes it. The file stays as it is.
func (d GardensDir) Restore(path string) (Entry, error) {
	im, err := readImage(path)
	if im == nil {
		return Entry{}, assets.Refusal("refusals.save.unreadable", filepath.Base(path), cause(err))
	}
	if err := im.migrate(); err != nil {
		return Entry{}, err
	}
	lock, err := d.settle(im, filepath.Dir(filepath.Dir(path)))
	if err != nil {
		return Entry{}, cause(err)
	}
	lock.release()
	return Entry{Dir: lock.dir, Manifest: im.Manifest}, nil
}

// settle writes an image as a new garden, with its date in its name, and returns the lock of its folder. It takes the
// first place that can be written: Path, Spare, and then lastResort.
func (d GardensDir) settle(im *image, lastResort string) (lock folderLock, err error) {
	was := im.Manifest
	im.Name, im.Told = d.datedName(&was), nil
	im.advance(newRunID(), im.Serial+1, im.SavedAt)
	im.Checksum = im.checksum()
	for _, parent := range append(d.parents(), lastResort) {
		lock, failure := lockVacantFolder(parent)
		if failure == nil {
			failure = im.writeNew(filepath.Join(lock.dir, mainFile))
		}
		if failure == nil {
			return lock, nil
		}
		lock.release()
		err = cmp.Or(err, failure)
	}
	im.Manifest = was
	return folderLock{}, err
}

func lockVacantFolder(parent string) (folderLock, error) {
	for from := 1; ; from++ {
		lock := folderLock{dir: vacantFolder(parent, from)}
		if err := lock.take(); !errors.Is(err, ErrInUse) { // another game may be about to save its first garden there
			return lock, err
		}
	}
}

// datedName is such as "My garden, 2026-05-01 18:30". It is short enough for a name, and no other garden has it.
func (d GardensDir) datedName(m *Manifest) string {
	gardens := d.List()
	plain := []rune(dateInName.ReplaceAllString(m.Name, ""))
	ending := ", " + When(m.SavedAt)
	for n := 2; ; n++ {
		name := string(plain[:min(len(plain), names.MaxLength-len(ending))]) + ending
		if !slices.ContainsFunc(gardens, func(g Entry) bool { return strings.EqualFold(g.Name, name) }) {
			return name
		}
		ending = fmt.Sprintf(", %s (%d)", When(m.SavedAt), n)
	}
}

var dateInName = regexp.MustCompile(`, \d{4}-\d\d-\d\d \d\d:\d\d( \(\d+\))?$`)
