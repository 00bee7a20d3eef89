package save

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"nishiki/assets"
)

const (
	homeFile = "home"
	// deletedFile marks a garden as deleted. Nothing is removed, so the garden can be brought back.
	deletedFile = "nishiki-deleted"
)

// GardensDir holds a player's named gardens, each in a numbered folder, so that a name is never a path.
type GardensDir struct {
	Path string // empty if there is none
	// Spare takes a garden that cannot be saved in Path. It may be empty.
	Spare string
}

// Entry describes the garden in a folder. Several may have one name.
type Entry struct {
	Dir string
	Manifest
	// Err says why none of its files can be read. The Name may then be only the folder's.
	Err     error
	Deleted bool
	// Others are the versions in the folder that have parted from this one.
	Others []File

	unnamed bool
}

// Describe looks at the manifests in a folder. It reports false if there is no garden.
func Describe(dir string) (Entry, bool) {
	f, err := scan(dir)
	if err == nil && f.isEmpty() {
		return Entry{}, false
	}
	entry := Entry{Dir: dir, Err: err, Deleted: stampOf(filepath.Join(dir, deletedFile)) != stamp{}}
	files := f.backups
	if f.main != nil {
		files = slices.Insert(slices.Clone(files), 0, *f.main)
	}
	for _, file := range files {
		switch known := len(entry.History) > 0; {
		case file.err == nil && (!known || file.Serial > entry.Serial && file.includes(&entry.Manifest)):
			entry.Manifest, entry.Err = file.Manifest, nil
		case !known:
			entry.Name = cmp.Or(entry.Name, file.Name)
			entry.Err = cmp.Or(entry.Err, file.err)
		}
	}
	if entry.Err == nil {
		entry.Others = latestVersions(f.outside(&entry.Manifest))
	}
	if entry.Name == "" {
		entry.Name = filepath.Base(dir)
		entry.unnamed = len(f.backups) > 0 || !errors.Is(entry.Err, errNoSave) // a stranger's garden.db is nobody's garden
	}
	return entry, true
}

// List finds the gardens, deleted ones too, the most recently saved first. also names folders that lie elsewhere.
func (d GardensDir) List(also ...string) (gardens []Entry) {
	var dirs []string
	for _, parent := range d.parents() {
		folders, _ := os.ReadDir(parent) // one that is not there yet has none
		for _, folder := range folders {
			dirs = append(dirs, filepath.Join(parent, folder.Name()))
		}
	}
	for _, dir := range append(dirs, also...) {
		if slices.ContainsFunc(gardens, func(g Entry) bool { return SameFolder(g.Dir, dir) }) {
			continue
		}
		if entry, found := Describe(dir); found {
			gardens = append(gardens, entry)
		}
	}
	// A version that has become a garden of its own is listed as that.
	for i := range gardens {
		gardens[i].Others = slices.DeleteFunc(gardens[i].Others, func(other File) bool {
			return slices.ContainsFunc(gardens, func(g Entry) bool { return g.Err == nil && g.includes(&other.Manifest) })
		})
	}
	slices.SortStableFunc(gardens, func(a, b Entry) int { return b.SavedAt.Compare(a.SavedAt) })
	return gardens
}

func (d GardensDir) parents() []string {
	return slices.DeleteFunc([]string{d.Path, d.Spare}, func(path string) bool { return path == "" })
}

// SameFolder reports whether two paths lead to one folder.
func SameFolder(a, b string) bool {
	first, _ := os.Stat(a)
	second, _ := os.Stat(b)
	return a == b || os.SameFile(first, second)
}

// Find lists the folders of the gardens with a name, the most recently saved first. A folder's own name finds it too.
// If there is none but a garden's name cannot be read, it fails, as that garden may be the one.
func (d GardensDir) Find(name string) (dirs []string, err error) {
	gardens := slices.DeleteFunc(d.List(), func(g Entry) bool { return g.Deleted })
	for _, g := range gardens {
		if strings.EqualFold(g.Name, name) {
			dirs = append(dirs, g.Dir)
		}
	}
	if dirs != nil {
		return dirs, nil
	}
	for _, g := range gardens {
		if filepath.Base(g.Dir) == name {
			return []string{g.Dir}, nil
		}
		if g.unnamed {
			_, why := Load(g.Dir)
			err = assets.Refusal("refusals.save.name_may_be_taken", fmt.Sprintf("%q", name), cmp.Or(why, g.Err))
		}
	}
	return nil, err
}

// NewFolder is the folder for the next new garden. It is not made yet.
func (d GardensDir) NewFolder() string { return vacantFolder(d.Path, 1) }

// vacantFolder is the first numbered folder from some number on that is vacant.
func vacantFolder(parent string, from int) string {
	for n := from; ; n++ {
		if dir := filepath.Join(parent, fmt.Sprint("garden-", n)); IsVacant(dir) || !isFolder(parent) {
			return dir
		}
	}
}

func isFolder(path string) bool {
	_, err := os.ReadDir(path)
	return err == nil
}

// IsVacant reports whether a folder is missing, or has nothing in it but a lock.
func IsVacant(dir string) bool {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return errors.Is(err, fs.ErrNotExist)
	}
	return len(entries) == 0 || len(entries) == 1 && entries[0].Name() == lockFile
}

// Home is the folder of the garden that opens when none is asked for. It may be vacant still.
func (d GardensDir) Home(firstNames ...string) (string, error) {
	if entry, found := Describe(d.home()); found && !entry.Deleted {
		if rescued, moved := d.rescuedFrom(&entry.Manifest); moved {
			return rescued.Dir, nil
		}
		return entry.Dir, nil
	}
	var err error
	for _, name := range firstNames { // the first garden was named in the language of its day
		var dirs []string
		dirs, err = d.Find(name)
		if len(dirs) > 0 {
			return dirs[0], nil
		}
	}
	return d.NewFolder(), err
}

// home is the folder that the home file names, or empty.
func (d GardensDir) home() string {
	text, _ := os.ReadFile(filepath.Join(d.Path, homeFile)) // without it, the garden with the first name is home
	name := strings.TrimSpace(string(text))
	if name == "" || filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(d.Path, name)
}

func (d GardensDir) isHome(dir string) bool { return d.Path != "" && SameFolder(d.home(), dir) }

// SetHome chooses the garden that Home returns. It passes over one that lies elsewhere.
func (d GardensDir) SetHome(dir string) error {
	name := dir
	switch parent := filepath.Dir(dir); {
	case d.Path == "":
		return nil
	case parent == d.Path:
		name = filepath.Base(dir)
	case parent != d.Spare:
		return nil
	}
	if err := os.MkdirAll(d.Path, 0o755); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(d.Path, homeFile), []byte(name+"\n"), 0o644)
}

// rescuedFrom finds a garden in Spare that went on from a save. Path could not be written then, so the home file does not name it.
func (d GardensDir) rescuedFrom(m *Manifest) (Entry, bool) {
	if len(m.History) == 0 {
		return Entry{}, false
	}
	for _, g := range (GardensDir{Path: d.Spare}).List() {
		if g.Err == nil && !g.Deleted && g.Serial > m.Serial && g.includes(m) {
			return g, true
		}
	}
	return Entry{}, false
}

// SetDeleted deletes the garden in a folder, or brings it back.
func SetDeleted(dir string, deleted bool) error {
	lock := folderLock{dir: dir}
	if err := lock.take(); err != nil {
		return cause(err)
	}
	defer lock.release()
	marker := filepath.Join(dir, deletedFile)
	if deleted {
		return cause(os.WriteFile(marker, []byte(assets.Say("saves.deleted_note")+"\n"), 0o644))
	}
	return cause(os.Remove(marker))
}
