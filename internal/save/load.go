package save

import (
	"errors"
	"io/fs"
	"path/filepath"
	"reflect"
	"slices"
	"time"

	"nishiki/assets"
	c "nishiki/components"
)

// Loaded is what a garden's folder held.
type Loaded struct {
	// World is nil if the folder has no garden yet.
	World *c.World
	// Trouble tells the player of damage, of what opened instead, and of other versions. It is empty if all is well.
	Trouble string

	image       *image
	folder      folder
	mainDamaged bool
	seen        stamp  // of the main file when it was last read or written
	wanted      Wanted // nil for every card
	shelf       shelf  // nil unless cards may have been left out
}

// Load reads the newest whole state of the garden in a folder. It changes nothing, and needs no lock.
func Load(dir string) (Loaded, error) { return LoadPart(dir, nil) }

// LoadPart is Load, but may leave the cards that are not wanted out of the world. They stay in the save.
// If wanted is nil, all are.
func LoadPart(dir string, wanted Wanted) (Loaded, error) {
	path := filepath.Join(dir, mainFile)
	seen := stampOf(path)
	f, err := scan(dir)
	l := Loaded{folder: f, seen: seen, wanted: wanted}
	if err != nil || f.isEmpty() {
		return l, err
	}
	main, mainErr := readImage(path)
	if mainErr != nil && !isDamage(mainErr) && !errors.Is(mainErr, fs.ErrNotExist) {
		return Loaded{}, refusal(path, mainErr)
	}
	l.image, l.mainDamaged = main, isDamage(mainErr)
	if err := l.takeNewerBackup(); err != nil {
		return Loaded{}, err
	}
	if l.image == nil {
		if l.mainDamaged {
			return Loaded{}, assets.Refusal("refusals.save.ruined", path, mainErr, ErrDamaged)
		}
		return Loaded{}, assets.Refusal("refusals.save.missing", path, ErrDamaged)
	}
	limitHeadroom(l.image)
	trouble := slices.Concat(l.tellOfDamage(main, mainErr), l.tellOfOtherVersions())
	l.Trouble = assets.Sentences(trouble...)
	// Bytes that pass the checksum and still cannot be decoded are no damage, and a backup would do no better.
	if err := l.decode(); err != nil {
		return Loaded{}, assets.Refusal("refusals.save.not_opened", path, err)
	}
	return l, nil
}

func (l *Loaded) decode() (err error) {
	if err := l.image.migrate(); err != nil {
		return err
	}
	if l.wanted != nil && l.image.canShelve() {
		l.shelf, err = l.image.shelve(l.wanted)
		if err != nil {
			return err
		}
	}
	l.World, err = l.image.world(l.shelf)
	return err
}

// reload is LoadPart again, with a world of its own. It reads only the manifests if the folder has not changed.
func (l Loaded) reload(dir string) (Loaded, error) {
	now, err := scan(dir)
	if l.image == nil || err != nil || stampOf(filepath.Join(dir, mainFile)) != l.seen || !reflect.DeepEqual(now, l.folder) {
		return LoadPart(dir, l.wanted)
	}
	l.World = nil // the old one may be large
	l.World, err = l.image.world(l.shelf)
	return l, err
}

// refusal explains an error that is not damage, so that no older state may open in the file's place.
func refusal(path string, err error) error {
	if errors.Is(err, ErrNewer) {
		return assets.Refusal("refusals.about", path, err)
	}
	return assets.Refusal("refusals.save.unreadable_unchanged", path, cause(err))
}

// takeNewerBackup replaces the image with the newest whole backup that continues it, or with any if there is no image.
func (l *Loaded) takeNewerBackup() error {
	for i := range l.folder.backups {
		backup := &l.folder.backups[i]
		if l.image != nil && backup.number <= l.image.Serial {
			break
		}
		if backup.err == nil && l.image != nil && !backup.includes(&l.image.Manifest) {
			continue
		}
		im, err := readBeside(backup.Path, l.image)
		switch {
		case im != nil && (l.image == nil || im.continues(l.image)):
			l.image = im
		case im == nil && (isDamage(err) || errors.Is(err, fs.ErrNotExist)):
			backup.err = err
		case im == nil:
			return refusal(backup.Path, err)
		}
	}
	return nil
}

// tellOfDamage says why the state that opens may not be the last one saved. main is what the main file held, or nil.
func (l *Loaded) tellOfDamage(main *image, mainErr error) []string {
	opened := assets.Say("saves.opened", When(l.image.SavedAt))
	if main != l.image {
		opened = assets.Say("saves.backup_opened", When(l.image.SavedAt))
	}
	opened = assets.Sentences(opened, assets.Say("saves.holds", Counts(l.image.Koi, l.image.Cards)))
	switch {
	case l.mainDamaged:
		return []string{assets.Say("saves.damaged", assets.Explain(mainErr)), opened}
	case main == nil:
		return []string{assets.Say("saves.missing"), opened}
	case main != l.image:
		return []string{assets.Say("saves.stale"), opened}
	}
	for _, backup := range l.folder.backups {
		if isDamage(backup.err) && backup.number > l.image.Serial {
			return []string{assets.Say("saves.newer_damaged", filepath.Base(backup.Path)), opened}
		}
	}
	return nil
}

// tellOfOtherVersions names each version that has parted from this one, unless the player has been told of it.
func (l *Loaded) tellOfOtherVersions() (trouble []string) {
	l.compareWithFormatOne()
	outside := l.folder.outside(&l.image.Manifest)
	var told []string
	for _, file := range l.folder.conflicts {
		if name := filepath.Base(file.Path); file.err != nil {
			told = append(told, name)
			if !slices.Contains(l.image.Told, name) {
				trouble = append(trouble, assets.Say("saves.other_unreadable", name, assets.Explain(cause(file.err))))
			}
		}
	}
	for latest := latestVersions(outside); len(latest) > 0; latest = latestVersions(outside) {
		other := latest[0]
		if !slices.Contains(l.image.Told, other.version()) {
			if im, _ := readBeside(other.Path, l.image); im == nil { // an earlier one of its line may be whole
				outside = slices.DeleteFunc(outside, func(f File) bool { return f.Path == other.Path })
				continue
			}
			trouble = append(
				trouble,
				assets.Say("saves.other_version", When(other.SavedAt), Counts(other.Koi, other.Cards), filepath.Base(other.Path)),
			)
		}
		told = append(told, other.version())
		outside = slices.DeleteFunc(outside, func(f File) bool { return other.includes(&f.Manifest) })
	}
	l.image.Told = told
	return trouble
}

// When is a save's date as the player reads it.
func When(at time.Time) string { return assets.Date(at) }

// Counts is such as "40 koi and 3 cards".
func Counts(koi, cards int) string {
	return assets.Say("saves.counts", assets.Count("pond.koi", koi), assets.Count("pond.cards", cards))
}
