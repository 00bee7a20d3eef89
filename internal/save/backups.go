package save

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const (
	backupEvery = 5 * time.Minute
	// backupBudget is the bytes that one garden's backups may take, unless the fewest that are kept need more.
	backupBudget = 512 << 20
)

// tier keeps the last backup of each of the latest few periods that have any. So weeks away from the game lose nothing.
type tier struct {
	period time.Duration // 0 makes each backup a period of its own
	count  int
}

var tiers = []tier{{0, 4}, {10 * time.Minute, 4}, {time.Hour, 6}, {24 * time.Hour, 7}, {7 * 24 * time.Hour, 8}}

// worthKeeping picks among backups, which come newest first. A larger thrift keeps fewer of each tier, but at least two.
func worthKeeping(backups []File, thrift int) map[string]bool {
	kept := map[string]bool{}
	for _, t := range tiers {
		var periods []time.Time
		for _, backup := range backups {
			period := backup.SavedAt.Truncate(t.period)
			if len(periods) < max(2, t.count/thrift) && (t.period == 0 || !slices.ContainsFunc(periods, period.Equal)) {
				periods = append(periods, period)
				kept[backup.Path] = true
			}
		}
	}
	return kept
}

// thinOut deletes the backups that are not worth keeping. It touches only those that led to a save, so another
// computer's version, a damaged file and a file that the game did not write all stay.
func thinOut(dir string, newest *Manifest) (err error) {
	f, err := scan(dir)
	if err != nil {
		return err
	}
	backups := slices.DeleteFunc(f.backupsOf(newest), func(b File) bool {
		// Of a save of format 1, it is never certain that it led here. There are only a few.
		return b.format == 1 || filepath.Base(b.Path) != backupFile(&b.Manifest)
	})
	var kept map[string]bool
	for thrift := 1; thrift <= 4; thrift++ {
		kept = worthKeeping(backups, thrift)
		if totalBytes(kept) <= backupBudget {
			break
		}
	}
	for _, backup := range backups {
		if !kept[backup.Path] {
			err = errors.Join(err, os.Remove(backup.Path))
		}
	}
	return err
}

func totalBytes(paths map[string]bool) (total int64) {
	for path := range paths {
		if info, err := os.Stat(path); err == nil {
			total += info.Size()
		}
	}
	return total
}

// Backups lists the readable backups in a garden's folder, newest first.
func Backups(dir string) []File {
	f, _ := scan(dir) // a folder that cannot be read has none to offer
	backups := slices.DeleteFunc(f.backups, func(b File) bool { return b.err != nil })
	slices.SortStableFunc(backups, func(a, b File) int { return b.SavedAt.Compare(a.SavedAt) })
	return backups
}

// backupIsDue reports whether the image should be backed up now. A garden that was only looked at needs none.
func (g *Garden) backupIsDue(now time.Time, closing bool) bool {
	last := g.lastBackup
	switch {
	case last == nil:
		return true
	case last.Serial == g.image.Serial:
		return false
	case last.Serial < g.image.Edited:
		return closing || now.Sub(last.SavedAt).Abs() >= backupEvery
	default:
		return now.Sub(last.SavedAt).Abs() >= backupEvery && now.Sub(g.firstSavedAt) >= backupEvery
	}
}

func (g *Garden) backUp() error {
	if err := g.image.writeNew(filepath.Join(g.Dir, backupFile(&g.image.Manifest))); err != nil {
		return err
	}
	g.lastBackup = new(g.image.Manifest)
	return thinOut(g.Dir, g.lastBackup)
}
