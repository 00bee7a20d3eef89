package save

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"nishiki/assets"
)

func TestADamagedSaveIsKeptAsideAndTheBackupOpens(t *testing.T) {
	dir := t.TempDir()
	hash := hashOf(t, visit(t, dir, 1).World)
	cut := contents(t, dir, mainFile)[:9000]
	place(t, cut, dir, mainFile)
	s := resume(t, dir)
	trouble := s.garden.Trouble
	if hashOf(t, s.World) != hash || !strings.Contains(trouble, "damaged") || !strings.Contains(trouble, "1 card") {
		t.Errorf("the backup did not open, or the player is told only %q", trouble)
	}
	s.close()
	aside, _ := filepath.Glob(filepath.Join(dir, "damaged-*"))
	if len(aside) != 1 || string(contents(t, aside[0])) != string(cut) || load(t, dir).Trouble != "" {
		t.Errorf("kept aside: %v", aside)
	}
}

func TestABackupOpensInPlaceOfAnOlderSave(t *testing.T) {
	dir := t.TempDir()
	visit(t, dir, 1)
	stale := contents(t, dir, mainFile)
	visit(t, dir, 2, 3)
	place(t, stale, dir, mainFile)
	if got := load(t, dir); cardsOf(got.World) != 3 || !strings.Contains(got.Trouble, "older than one of its backups") {
		t.Errorf("%d cards, and %q", cardsOf(got.World), got.Trouble)
	}
	newest := Backups(dir)[0].Path
	place(t, contents(t, newest)[:9000], newest)
	if got := load(t, dir); cardsOf(got.World) != 1 || !strings.Contains(got.Trouble, filepath.Base(newest)) {
		t.Errorf("with that backup damaged: %d cards, and %q", cardsOf(got.World), got.Trouble)
	}
}

// rewriteAsNewer makes a file what a later release would write.
func rewriteAsNewer(t *testing.T, path string) {
	t.Helper()
	err := update(path, func(tx *bolt.Tx) error {
		format := []byte("3")
		contents := tx.Bucket([]byte(manifestBucket)).Get([]byte(contentsKey))
		return errors.Join(
			putValue(tx, manifestBucket, []byte(formatKey), format),
			putValue(tx, manifestBucket, []byte(sealKey), seal(format, contents)),
		)
	})
	if err != nil {
		t.Fatal(err)
	}
}

func wantRefusal(t *testing.T, dir string, reason error) {
	t.Helper()
	before := files(t, dir)
	if _, err := Open(dir, ""); !errors.Is(err, reason) {
		t.Errorf("opening gave %v, want %v", err, reason)
	}
	if !maps.Equal(before, files(t, dir)) {
		t.Error("the folder changed")
	}
}

func TestANewerSaveIsRefusedUntouched(t *testing.T) {
	dir := t.TempDir()
	visit(t, dir, 1)
	rewriteAsNewer(t, filepath.Join(dir, mainFile))
	wantRefusal(t, dir, ErrNewer)
}

func TestAGardenWithNoWholeFileIsRefusedUntouched(t *testing.T) {
	dir := t.TempDir()
	visit(t, dir, 1)
	for name, data := range files(t, dir) {
		place(t, []byte(data[:9000]), dir, name)
	}
	wantRefusal(t, dir, ErrDamaged)
}

func TestAnotherProgramsFileOfTheSameNameIsRefusedUntouched(t *testing.T) {
	dir := t.TempDir()
	place(t, []byte("SQLite format 3\x00"), dir, mainFile)
	wantRefusal(t, dir, errNoSave)
}

// failingFile fails to read past some offset.
type failingFile struct {
	readable
	from int64
}

func (f failingFile) ReadAt(data []byte, at int64) (int, error) {
	if at >= f.from {
		return 0, syscall.EIO
	}
	return f.readable.ReadAt(data, at)
}

func TestAnErrorOfTheSystemIsNotDamage(t *testing.T) {
	dir, open := t.TempDir(), openFile
	defer func() { openFile = open }()
	visit(t, dir, 1)
	for _, from := range []int64{0, 4096, 8192} {
		openFile = func(path string) (readable, error) {
			file, err := open(path)
			return failingFile{file, from}, err
		}
		wantRefusal(t, dir, syscall.EIO)
	}
}

func TestFilesOfOthersAreNeverReadMovedOrDeleted(t *testing.T) {
	dir, other := t.TempDir(), t.TempDir()
	visit(t, dir, 1)
	visit(t, other, 7, 8, 9)
	stale := string(contents(t, dir, mainFile))
	theirs := map[string]string{
		"backup-mine.db":        stale,
		"backup-999999998.db":   stale,
		"garden copy.db":        stale,
		"garden-of-a-friend.db": string(contents(t, other, mainFile)),
		"draft.db":              "a draft",
		"backup-2019.db":        "old accounts",
		"backup-999999999.db":   "more accounts",
	}
	for name, data := range theirs {
		place(t, []byte(data), dir, name)
	}
	s := begin(t, dir)
	for seed := range uint64(40) {
		s.now = s.now.Add(backupEvery)
		s.receive(100 + seed)
	}
	s.close()
	if got := load(t, dir); got.Trouble != "" {
		t.Errorf("the player is told %q", got.Trouble)
	}
	if err := os.Remove(filepath.Join(dir, mainFile)); err != nil {
		t.Fatal(err)
	}
	if got := visit(t, dir); cardsOf(got.World) != 41 {
		t.Errorf("without its save the garden has %d cards", cardsOf(got.World))
	}
	now := files(t, dir)
	for name, data := range theirs {
		if now[name] != data {
			t.Errorf("%s was changed", name)
		}
	}
}

func TestASecondCopyIsRefusedUntilTheFirstHasQuit(t *testing.T) {
	dir := t.TempDir()
	s := begin(t, dir)
	if _, err := Open(dir, ""); !errors.Is(err, ErrInUse) {
		t.Errorf("opening gave %v", err)
	}
	s.close()
	resume(t, dir).close()
}

func TestASaveThatIsDamagedDuringPlayIsKeptAsideOnceItStopsChanging(t *testing.T) {
	dir := t.TempDir()
	s := begin(t, dir)
	place(t, []byte("the first bytes of a copy"), dir, mainFile)
	s.receive(1)
	if got := string(contents(t, dir, mainFile)); got != "the first bytes of a copy" {
		t.Error("it was replaced at once")
	}
	s.after(afterFailure + time.Second)
	aside, _ := filepath.Glob(filepath.Join(dir, "damaged-*"))
	if got := load(t, dir); len(aside) != 1 || cardsOf(got.World) != 1 || got.Trouble != "" {
		t.Errorf("kept aside: %v, and %q", aside, got.Trouble)
	}
	s.close()
}

func TestWhatAnAbsentModSavedLivesOn(t *testing.T) {
	dir := t.TempDir()
	visit(t, dir, 1)
	s, mods := resume(t, dir), slot{"a_mod", 0}
	s.garden.image.columns[mods] = []byte("its bytes")
	s.receive(2)
	s.close()
	visit(t, dir, 3)
	if got := load(t, dir).image.columns[mods]; string(got) != "its bytes" {
		t.Errorf("its column is %q", got)
	}
}

func TestAChangeInHowKoiGrowIsToldOnce(t *testing.T) {
	dir, usual := t.TempDir(), tuning
	defer func() { tuning = usual }()
	visit(t, dir, 1)
	slow, _ := usual.With("life.adult_age", "900")
	for n, step := range []struct {
		tuning *assets.Tuning
		told   int
	}{{slow, 1}, {slow, 0}, {usual, 1}, {usual, 0}} {
		tuning = step.tuning
		if got := visit(t, dir).warnings; len(got) != step.told {
			t.Errorf("at opening %d the player is told %q", n+1, got)
		}
	}
}
