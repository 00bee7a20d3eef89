package save

import (
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"nishiki/assets"
)

// folderLock keeps other copies of the game out of a folder.
type folderLock struct {
	dir  string
	held *flock.Flock // nil if not taken
	file fs.FileInfo
}

// take makes the folder if need be, and locks it. It locks anew if the lock's file was deleted or replaced.
func (l *folderLock) take() error {
	path := filepath.Join(l.dir, lockFile)
	if now, err := os.Stat(path); l.held != nil && err == nil && os.SameFile(l.file, now) {
		return nil
	}
	l.release()
	if err := os.MkdirAll(l.dir, 0o755); err != nil {
		return err
	}
	lock := flock.New(path)
	locked, err := lock.TryLock()
	if err != nil {
		return err
	}
	if !locked {
		return reworded{ErrInUse, assets.Refusal("refusals.save.garden_in_use", l.dir)}
	}
	l.held = lock
	l.file, err = os.Stat(path)
	return err
}

func (l *folderLock) release() {
	if l.held != nil {
		_ = l.held.Unlock() // the system lets go when the process ends
		l.held = nil
	}
}
