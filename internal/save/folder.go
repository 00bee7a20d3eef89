package save

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"nishiki/assets"
)

const (
	mainFile = "garden.db"
	lockFile = "lock"
)

var (
	// A backup's name has its serial and its run. In format 1 it has only a number.
	backupName = regexp.MustCompile(`^backup-(\d{9})(-[0-9a-f]{8})?\.db$`)
	// A copy of the save may have any name like its own. Sync tools give the loser of a conflict one of the second sort.
	copyName     = regexp.MustCompile(`(?i)^(copy of )?garden.*\.db`)
	conflictName = regexp.MustCompile(`(?i)conflict|^garden \(?\d+\)?\.db$`)
)

func backupFile(m *Manifest) string {
	return fmt.Sprintf("backup-%09d-%s.db", m.Serial, strings.TrimPrefix(m.lastRun().ID, formatOnePrefix))
}

// File is a save in a garden's folder.
type File struct {
	Path string
	Manifest

	number int64 // a backup's serial, from its name if it cannot be read
	err    error // why the manifest cannot be read
}

// folder is the saves in a garden's folder, as their manifests describe them. Any other file is ignored.
type folder struct {
	main      *File  // nil if it is missing
	backups   []File // newest first
	conflicts []File // never opened as the garden, and never touched
}

func scan(dir string) (f folder, err error) {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return f, nil
	} else if err != nil {
		return f, assets.Refusal("refusals.save.unreadable", dir, cause(err))
	}
	for _, entry := range entries {
		name := entry.Name()
		backup := backupName.FindStringSubmatch(name)
		if name != mainFile && (entry.IsDir() || backup == nil && !copyName.MatchString(name)) {
			continue
		}
		file := File{Path: filepath.Join(dir, name)}
		file.Manifest, file.err = readManifest(file.Path)
		switch {
		case name == mainFile:
			f.main = &file
		case errors.Is(file.err, fs.ErrNotExist): // a running game has just thinned it out
		case backup != nil:
			file.number = file.Serial
			if file.err != nil && !errors.Is(file.err, errNoSave) {
				file.number, _ = strconv.ParseInt(backup[1], 10, 64) // the pattern allows only numbers that fit
			}
			f.backups = append(f.backups, file)
		case file.err == nil || conflictName.MatchString(name):
			f.conflicts = append(f.conflicts, file)
		}
	}
	slices.SortStableFunc(f.backups, func(a, b File) int { return cmp.Compare(b.number, a.number) })
	return f, nil
}

func (f *folder) isEmpty() bool { return f.main == nil && len(f.backups) == 0 }

// highestSerial is at least the serial of every backup, so that the next save sorts above them all.
func (f *folder) highestSerial() int64 {
	if len(f.backups) == 0 {
		return 0
	}
	return f.backups[0].number
}

// backupsOf lists the readable backups that led to a save, newest first.
func (f *folder) backupsOf(m *Manifest) []File {
	return slices.DeleteFunc(slices.Clone(f.backups), func(b File) bool { return b.err != nil || !m.includes(&b.Manifest) })
}

// outside lists the readable files that hold something which a save lacks.
func (f *folder) outside(m *Manifest) (files []File) {
	for _, backup := range f.backups {
		if backup.err == nil && !m.includes(&backup.Manifest) {
			files = append(files, backup)
		}
	}
	for _, conflict := range f.conflicts {
		if conflict.err != nil || m.includes(&conflict.Manifest) {
			continue
		}
		// Two computers may each have begun a garden in this folder, so a conflict need not be of this one.
		if m.isRelatedTo(&conflict.Manifest) || conflictName.MatchString(filepath.Base(conflict.Path)) {
			files = append(files, conflict)
		}
	}
	return files
}

// latestVersions keeps of some files only the last of each line of saves.
func latestVersions(files []File) (latest []File) {
	files = slices.SortedStableFunc(slices.Values(files), func(a, b File) int { return cmp.Compare(b.Serial, a.Serial) })
	for _, file := range files {
		if !slices.ContainsFunc(latest, func(later File) bool { return later.includes(&file.Manifest) }) {
			latest = append(latest, file)
		}
	}
	return latest
}
