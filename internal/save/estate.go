package save

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	bolt "go.etcd.io/bbolt"
)

// Estate is the folder that holds a player's named gardens. Their folders are numbered, so a name is never a path.
type Estate string

// Entry is one garden of an Estate.
type Entry struct {
	Dir string
	Manifest
}

// List finds the gardens, the most recently saved first.
func (e Estate) List() (gardens []Entry) {
	folders, _ := os.ReadDir(string(e)) // an estate that is not there yet has none
	for _, folder := range folders {
		entry := Entry{Dir: filepath.Join(string(e), folder.Name())}
		files := backups(entry.Dir)
		if _, err := os.Stat(filepath.Join(entry.Dir, mainFile)); err == nil {
			files = slices.Insert(files, 0, filepath.Join(entry.Dir, mainFile))
		}
		for _, path := range files {
			if use(path, true, func(tx *bolt.Tx) (err error) { entry.Manifest, err = readManifest(tx); return err }) == nil {
				break
			}
		}
		// One that cannot be read is listed too, so that opening it says why.
		if entry.Name = cmp.Or(entry.Name, folder.Name()); len(files) > 0 {
			gardens = append(gardens, entry)
		}
	}
	slices.SortStableFunc(gardens, func(a, b Entry) int { return b.SavedAt.Compare(a.SavedAt) })
	return gardens
}

// Find is the folder of the garden with a name, or else a folder for a new one.
func (e Estate) Find(name string) (dir string, exists bool) {
	gardens := e.List()
	if at := slices.IndexFunc(gardens, func(g Entry) bool { return strings.EqualFold(g.Name, name) }); at >= 0 {
		return gardens[at].Dir, true
	}
	for n := 1; ; n++ {
		dir = filepath.Join(string(e), fmt.Sprint("garden-", n))
		if !slices.ContainsFunc(gardens, func(g Entry) bool { return g.Dir == dir }) {
			return dir, false
		}
	}
}

// Home is the folder of the garden that opens when none is asked for. It may be empty still.
func (e Estate) Home(firstName string) string {
	folder, _ := os.ReadFile(filepath.Join(string(e), "home")) // without it, the garden with the first name is home
	for _, g := range e.List() {
		if filepath.Base(g.Dir) == strings.TrimSpace(string(folder)) {
			return g.Dir
		}
	}
	dir, _ := e.Find(firstName)
	return dir
}

// SetHome chooses the garden that Home returns.
func (e Estate) SetHome(dir string) error {
	if err := os.MkdirAll(string(e), 0o755); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(string(e), "home"), []byte(filepath.Base(dir)+"\n"), 0o644)
}
