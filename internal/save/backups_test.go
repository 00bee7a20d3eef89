package save

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	c "nishiki/components"
)

func TestBackupsThinOutWithAge(t *testing.T) {
	const day = 24 * time.Hour
	var backups []File
	var now time.Time
	// Three hours of play on each of 100 days, and then fifty short starts.
	for n := range 100*36 + 50 {
		now = now.Add(backupEvery)
		if n%36 == 0 && n < 100*36 {
			now = now.Add(day - 3*time.Hour)
		} else if n >= 100*36 {
			now = now.Add(time.Second - backupEvery)
		}
		backups = slices.Insert(backups, 0, File{Path: fmt.Sprint(n), Manifest: Manifest{SavedAt: now}})
		kept := worthKeeping(backups, 1)
		backups = slices.DeleteFunc(backups, func(b File) bool { return !kept[b.Path] })
	}
	if len(backups) > 29 {
		t.Errorf("%d backups", len(backups))
	}
	for _, age := range []time.Duration{time.Second, 10 * time.Minute, time.Hour, day - 3*time.Hour, 3 * day, 7 * day, 21 * day, 42 * day} {
		if !slices.ContainsFunc(backups, func(b File) bool { return now.Sub(b.SavedAt) >= age && now.Sub(b.SavedAt) <= 2*age }) {
			t.Errorf("no backup is about %v old", age)
		}
	}
}

func TestThinningDeletesFiles(t *testing.T) {
	dir := t.TempDir()
	s := begin(t, dir)
	for range 50 {
		s.after(backupEvery)
	}
	s.close()
	backups := Backups(dir)
	if reach := backups[0].SavedAt.Sub(backups[len(backups)-1].SavedAt); len(backups) > 12 || reach < 3*time.Hour {
		t.Errorf("%d backups reach back %v", len(backups), reach)
	}
}

func TestOpeningWithoutChangingAnythingUsesNoBackup(t *testing.T) {
	dir := t.TempDir()
	visit(t, dir, 1)
	before := files(t, dir)
	s := resume(t, dir)
	s.after(time.Hour, c.Pause{On: true}, c.PutBack{}, c.Receive{Faces: []*c.Face{s.gift(1)}})
	s.close()
	if !maps.Equal(before, files(t, dir)) {
		t.Error("a paused visit changed the folder")
	}
	for range 3 {
		s = resume(t, dir)
		s.now = s.now.Add(24 * time.Hour)
		s.after(0, c.Pause{})
		s.after(time.Minute)
		s.close()
	}
	if got := len(files(t, dir)); got != len(before) {
		t.Errorf("short visits left %d files of %d", got, len(before))
	}
}

func TestAnEditThatAKilledGameSavedIsBackedUpByTheNext(t *testing.T) {
	dir := t.TempDir()
	s := begin(t, dir)
	s.receive(1)
	s.keeper.Abandon()
	s.pool.Close()
	visit(t, dir)
	if got := Backups(dir)[0]; got.Cards != 1 {
		t.Errorf("the newest backup has %d cards", got.Cards)
	}
}
