package save

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"nishiki/assets"
	c "nishiki/components"
)

const (
	backupEvery = 5 * time.Minute
	keptBackups = 5
)

// ErrInUse is wrapped by the refusal of a garden that another process has open.
var ErrInUse = errors.New("is open in another copy of Nishiki")

// Garden is a garden's folder, which this process alone may write. One goroutine uses it at a time.
type Garden struct {
	Loaded
	Dir string

	lock       *flock.Flock
	onDisk     bool // the main file is one that this process wrote, and holds the image
	unencoded  []c.Page
	backedUp   int64 // the Serial of this run's latest backup
	backedUpAt time.Time
}

// Open locks a folder, making it if need be, and loads it. name is for a garden that is new.
// A folder that cannot be written opens all the same, and each Save reports it.
func Open(dir, name string) (*Garden, error) {
	g := &Garden{Dir: dir, lock: flock.New(filepath.Join(dir, "lock"))}
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file, and a garden needs a folder", dir)
	}
	if err := g.claim(); errors.Is(err, ErrInUse) {
		return nil, err
	}
	var err error
	if g.Loaded, err = Load(dir); err != nil {
		return nil, errors.Join(err, g.lock.Unlock())
	}
	if g.image == nil {
		g.image = &image{Manifest: Manifest{Name: name}, columns: map[slot][]byte{}}
	}
	if len(g.damaged) > 0 {
		g.Trouble += " " + assets.Say("saves.kept_aside", dir)
	}
	if g.World == nil && g.Trouble != "" {
		g.Trouble += " " + assets.Say("saves.afresh")
	}
	return g, nil
}

func (g *Garden) claim() error {
	if err := os.MkdirAll(g.Dir, 0o755); err != nil {
		return err
	}
	locked, err := g.lock.TryLock()
	if err == nil && !locked {
		return fmt.Errorf("the garden in %s %w. Quit that one, or choose another garden with --garden NAME", g.Dir, ErrInUse)
	}
	return err
}

// Name is what the player calls the garden.
func (g *Garden) Name() string { return g.image.Name }

// State is one tick of a game, copied so that another goroutine can save it.
type State struct {
	At   time.Time
	Name string // empty to keep the garden's

	pages      []c.Page
	lastID     c.ID
	koi, cards int
}

// Save writes a state as one transaction. If it fails, the next one makes up for it.
func (g *Garden) Save(s State) error {
	im := g.image
	g.unencoded = append(g.unencoded, s.pages...)
	changed, err := im.update(g.unencoded)
	if err != nil {
		return err
	}
	if g.unencoded = nil; s.Name != "" {
		im.Name = s.Name
	}
	im.Serial, im.SavedAt, im.LastID, im.Koi, im.Cards = im.Serial+1, s.At.UTC().Truncate(time.Second), s.lastID, s.koi, s.cards
	im.Checksum = im.checksum()
	path := filepath.Join(g.Dir, mainFile)
	if !g.onDisk || im.patch(path, changed) != nil {
		g.onDisk = false
		if err := g.prepare(s.At); err != nil {
			return err
		}
		if err := im.write(path); err != nil {
			return err
		}
		g.onDisk = true
	}
	if s.At.Sub(g.backedUpAt) < backupEvery {
		return nil
	}
	g.backedUpAt = s.At
	return g.backUp()
}

// prepare makes sure that nothing is lost by replacing the main file.
func (g *Garden) prepare(now time.Time) error {
	if err := g.claim(); err != nil {
		return err
	}
	for ; len(g.damaged) > 0; g.damaged = g.damaged[1:] {
		aside := "damaged-" + now.Format("20060102-150405.000") + "-" + filepath.Base(g.damaged[0])
		if err := os.Rename(g.damaged[0], filepath.Join(g.Dir, aside)); err != nil {
			return err
		}
	}
	return nil
}

func (g *Garden) backUp() error {
	// After a fall back to an old backup or none, the serial must still sort above every backup that is left.
	serial := g.image.Serial
	if all := backups(g.Dir); len(all) > 0 {
		var newest int64
		_, _ = fmt.Sscanf(filepath.Base(all[0]), "backup-%d.db", &newest)
		serial = max(serial, newest+1)
	}
	if err := g.image.write(filepath.Join(g.Dir, fmt.Sprintf("backup-%09d.db", serial))); err != nil {
		return err
	}
	g.backedUp = g.image.Serial
	all := backups(g.Dir)
	for _, old := range all[min(keptBackups, len(all)):] {
		if err := os.Remove(old); err != nil {
			return err
		}
	}
	return nil
}

// Close backs up the last save, and lets other processes have the garden.
func (g *Garden) Close() (err error) {
	if g.onDisk && g.backedUp != g.image.Serial {
		err = g.backUp()
	}
	return errors.Join(err, g.lock.Unlock())
}
