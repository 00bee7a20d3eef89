package tuner

import (
	"io/fs"
	"os"
	"path"
	"strings"

	"nishiki/internal/settings/tomlfile"
)

// folder is the assets folder. Paths outside it cannot be reached, not even through a link.
type folder struct{ *os.Root }

// list names the TOML files in one of its folders, in order.
func (f folder) list(dir string) (names []string) {
	entries, _ := fs.ReadDir(f.FS(), dir) // saving says what is wrong with the folder
	for _, entry := range entries {
		if entry.Name()[0] != '.' && strings.EqualFold(path.Ext(entry.Name()), ".toml") {
			names = append(names, path.Join(dir, entry.Name()))
		}
	}
	return names
}

// find is the name under which a file is saved, whatever the case of its letters: the game reads Water.TOML too.
func (f folder) find(name string) string {
	found := name
	for _, saved := range f.list(path.Dir(name)) {
		if strings.EqualFold(saved, name) {
			found = saved // the last in order is the one that counts
		}
	}
	return found
}

// removeIfEmpty removes the folder of a look's sounds once its last file has gone.
func (f folder) removeIfEmpty(dir string) {
	if info, err := f.Lstat(dir); err == nil && info.IsDir() && path.Dir(dir) == looksDir {
		_ = f.Remove(dir) // it fails while there are files
	}
}

func (f folder) read(name string) (tomlfile.File, error) { return tomlfile.Read(f.Root, name) }
