package save

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/names"
)

// Adopt saves a world that has never been saved as a new garden, with no history. It gets a number after its name if another
// garden has that name. dir is a folder that must be vacant, or empty for the next one in Path.
func (d GardensDir) Adopt(w *c.World, name, dir string, now time.Time) (Entry, error) {
	im := &image{Manifest: Manifest{Name: d.freeName(name), format: Format}, columns: map[slot][]byte{}}
	pages, lastID := ecs.Unsaved(w)
	if _, err := im.update(pages); err != nil {
		return Entry{}, err
	}
	im.advance(newRunID(), 1, now)
	im.LastID = lastID
	im.Edited = im.Serial
	im.Koi = len(w.Query(c.Has(c.Poses), c.Lacks(c.Passers)).Refresh())
	im.Cards = len(w.Holders(c.Cards))
	im.Checksum = im.checksum()
	lock, err := d.lockForAdopting(dir)
	defer lock.release()
	if err == nil {
		err = im.writeNew(filepath.Join(lock.dir, mainFile))
	}
	return Entry{Dir: lock.dir, Manifest: im.Manifest}, cause(err)
}

func (d GardensDir) lockForAdopting(dir string) (folderLock, error) {
	if dir == "" && d.Path == "" {
		return folderLock{}, assets.Refusal("refusals.save.no_folder")
	}
	if dir == "" {
		return lockVacantFolder(d.Path)
	}
	if !IsVacant(dir) {
		return folderLock{}, assets.Refusal("refusals.save.not_empty", dir)
	}
	lock := folderLock{dir: dir}
	err := lock.take()
	return lock, err
}

func (d GardensDir) freeName(wanted string) string {
	gardens := d.List()
	name := wanted
	for n := 2; slices.ContainsFunc(gardens, func(g Entry) bool { return strings.EqualFold(g.Name, name) }); n++ {
		ending := fmt.Sprintf(" (%d)", n)
		letters := []rune(wanted)
		name = string(letters[:min(len(letters), names.MaxLength-len(ending))]) + ending
	}
	return name
}
