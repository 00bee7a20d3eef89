package save

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"nishiki/assets"
)

// errReplaced means that the main file holds something which this game has not seen, and must not lose.
var errReplaced = assets.Refusal("refusals.save.replaced")

// stamp changes when anything writes a file. It is zero for one that is missing.
type stamp struct{ size, modified int64 }

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
}

func (g *Garden) mainPath() string { return filepath.Join(g.Dir, mainFile) }

// disturbed reports whether something else has written or deleted the main file.
func (g *Garden) disturbed() bool { return stampOf(g.mainPath()) != g.seen }

// writeMain brings the main file up to the image, of which some slots have changed since it was last written.
func (g *Garden) writeMain(changed []slot) error {
	lockErr := g.lock.take()
	if lockErr != nil || g.written == "" || g.disturbed() || g.image.patch(g.mainPath(), g.written, changed) != nil {
		g.written = ""
		if errors.Is(lockErr, ErrInUse) && g.disturbed() {
			return errReplaced
		} else if lockErr != nil {
			return lockErr
		}
		if err := g.image.write(g.mainPath(), g.makeWay); err != nil {
			return err
		}
	}
	g.noteWritten()
	return nil
}

func (g *Garden) noteWritten() {
	g.written, g.seen, g.mainDamaged = g.image.version(), stampOf(g.mainPath()), false
}

// makeWay makes sure that nothing is lost by replacing the main file.
func (g *Garden) makeWay() error {
	path := g.mainPath()
	found := stampOf(path)
	read := func(path string) (*image, error) { return readBeside(path, g.image) }
	if found == g.seen && !g.mainDamaged {
		read = readOutline
	}
	there, err := read(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if len(Backups(g.Dir)) == 0 {
			g.lastBackup = nil
		}
		return nil
	case errors.Is(err, ErrNewer), there != nil && !g.image.includes(&there.Manifest):
		return errReplaced
	case err == nil && there.format == 1:
		return g.keepFormatOne(&there.Manifest)
	case !isDamage(err):
		return err
	case found != g.seen:
		// Another program may be halfway through writing it. It is set aside at the next try, if it stays as it is.
		g.seen, g.mainDamaged = found, true
		return assets.Refusal("refusals.save.changed_by_another", mainFile)
	}
	aside := fmt.Sprintf("damaged-%s-%s", time.Now().Format("20060102-150405.000"), mainFile)
	return os.Rename(path, filepath.Join(g.Dir, aside))
}

// keepFormatOne makes the main file a backup, unless one holds the same save. It may be from another computer.
func (g *Garden) keepFormatOne(m *Manifest) error {
	for _, backup := range Backups(g.Dir) {
		if backup.version() == m.version() {
			return nil
		}
	}
	return os.Rename(g.mainPath(), filepath.Join(g.Dir, backupFile(m)))
}
