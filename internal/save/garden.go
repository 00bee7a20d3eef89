package save

import (
	"errors"
	"os"
	"path/filepath"
	"time"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
)

// Garden is a garden's folder, which this process alone may write. One goroutine uses it at a time.
type Garden struct {
	Loaded
	Dir string

	gardens      GardensDir // where it goes if it cannot stay in Dir
	lock         folderLock
	runID        string
	firstSavedAt time.Time
	unencoded    []ecs.Page
	written      string    // the version that this process put in the main file; empty if the next save must be whole
	listed       stamp     // of the folder when its files were last looked at
	lastBackup   *Manifest // nil if there is none
}

// Open is GardensDir.Open for a garden that, if it has to move, goes beside its folder.
func Open(dir, name string) (*Garden, error) { return GardensDir{}.Open(dir, name) }

// Open locks a folder, making it if need be, and loads it. name is for a garden that is new.
// A folder that cannot be written opens all the same, and each save reports it.
func (d GardensDir) Open(dir, name string) (*Garden, error) { return d.OpenLoaded(dir, name, Loaded{}) }

// OpenLoaded is Open after a LoadPart of the same folder, whose work it does not repeat unless the folder has changed.
// The same cards are wanted. The caller must not use what it loaded again.
func (d GardensDir) OpenLoaded(dir, name string, earlier Loaded) (*Garden, error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, assets.Refusal("refusals.save.not_a_folder", dir)
	}
	g := &Garden{Dir: dir, gardens: d, lock: folderLock{dir: dir}, runID: newRunID()}
	err := g.lock.take()
	if errors.Is(err, ErrInUse) {
		return nil, assets.Refusal("refusals.save.quit_other", err)
	} else if err == nil {
		removeDrafts(dir)
	}
	g.Loaded, err = earlier.reload(dir)
	if err != nil {
		g.lock.release()
		return nil, err
	}
	if g.image == nil {
		g.image = &image{Manifest: Manifest{Name: name, format: Format}, columns: map[slot][]byte{}}
	}
	if backups := g.folder.backupsOf(&g.image.Manifest); len(backups) > 0 {
		g.lastBackup = &backups[0].Manifest
	}
	_ = os.Remove(filepath.Join(dir, deletedFile)) // a garden that is played is wanted again
	if g.mainDamaged {
		g.Trouble = assets.Sentences(g.Trouble, assets.Say("saves.kept_aside", dir))
	}
	if g.World == nil {
		return g, nil
	}
	if rescued, found := d.rescuedFrom(&g.image.Manifest); found {
		g.Trouble = assets.Sentences(g.Trouble, assets.Say("saves.went_on", rescued.Name))
	}
	return g, nil
}

// Name is what the player calls the garden.
func (g *Garden) Name() string { return g.image.Name }

// LastPlayed is when the garden's time last moved, or zero for a new garden.
func (g *Garden) LastPlayed() time.Time { return g.image.LastPlayed() }

// state is one tick of a game, copied so that another goroutine can save it.
type state struct {
	at         time.Time
	name       string
	edited     bool // what the player has changed since the state before
	played     bool // the garden's time has moved since it was opened
	pages      []ecs.Page
	lastID     c.ID
	koi, cards int
}

// save writes a state as one transaction. If it fails, the next one makes up for it.
func (g *Garden) save(s state) error {
	im := g.image
	g.unencoded = append(g.unencoded, s.pages...)
	changed, err := im.update(g.unencoded)
	if err != nil {
		return err
	}
	g.unencoded = nil
	if len(changed) == 0 && s.name == im.Name && g.written != "" && !g.disturbed() {
		return nil
	}
	if g.firstSavedAt.IsZero() {
		g.firstSavedAt = s.at
	}
	im.PlayedAt = im.LastPlayed()
	if s.played {
		im.PlayedAt = time.Time{}
	}
	im.advance(g.runID, max(im.Serial, g.folder.highestSerial())+1, s.at)
	im.Name = s.name
	im.LastID = s.lastID
	im.Koi = s.koi
	im.Cards = s.cards
	if s.edited {
		im.Edited = im.Serial
	}
	im.Checksum = im.checksum()
	return g.writeMain(changed)
}

// move makes the image a garden of its own in a new folder, and goes on there. The old folder is left as it is.
func (g *Garden) move() error {
	lock, err := g.gardens.settle(g.image, filepath.Dir(filepath.Clean(g.Dir)))
	if err != nil {
		return err
	}
	if g.gardens.isHome(g.Dir) {
		_ = g.gardens.SetHome(lock.dir) // if that cannot be written, the menu still lists the garden
	}
	g.lock.release()
	g.Dir = lock.dir
	g.lock = lock
	g.lastBackup = nil
	g.runID = g.image.lastRun().ID
	g.noteWritten()
	return nil
}

// Close lets other processes have the garden.
func (g *Garden) Close() { g.lock.release() }

// outcome is what came of a save, or of a look at the folder.
type outcome struct {
	disturbed bool     // something else has changed the main file
	news      []string // of other versions that have arrived

	tried     bool // to save
	err       error
	moved     bool // to a new folder, as another save has come into the old one
	backupErr error
}

// look finds what other programs have done in the folder.
func (g *Garden) look() outcome {
	found, listed := outcome{disturbed: g.disturbed()}, stampOf(g.Dir)
	if found.disturbed || listed == g.listed || len(g.image.History) == 0 {
		return found
	}
	if now, err := scan(g.Dir); err == nil {
		g.folder, g.listed = now, listed
		found.news = g.tellOfOtherVersions()
	}
	return found
}

// keep saves a state, makes way for another computer's save, and backs up if that is due.
func (g *Garden) keep(s state, leaving bool) outcome {
	done := outcome{tried: true, err: g.save(s)}
	if errors.Is(done.err, errReplaced) {
		// The backup lets the old folder offer this version too, wherever that folder is opened.
		_ = g.image.writeNew(filepath.Join(g.Dir, backupFile(&g.image.Manifest))) // the move is what must succeed
		done.err = g.move()
		done.moved = done.err == nil
	}
	if done.err == nil && g.backupIsDue(s.at, leaving) {
		done.backupErr = g.backUp()
	}
	return done
}
