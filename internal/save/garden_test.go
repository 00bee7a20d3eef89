package save

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"

	c "nishiki/components"
)

// saved is a closed garden with one card, and one backup.
func saved(t *testing.T) (dir, hash string) {
	dir = t.TempDir()
	s := begin(t, dir)
	s.after(afterEdit, c.Stow{Things: s.koi()[:1]})
	s.close()
	return dir, hashOf(t, s.World)
}

func TestADamagedSaveIsKeptAsideAndTheBackupOpens(t *testing.T) {
	dir, hash := saved(t)
	cut := contents(t, dir, mainFile)[:9000]
	place(t, cut, dir, mainFile)
	s := resume(t, dir)
	if trouble := s.garden.Trouble; hashOf(t, s.World) != hash || !strings.Contains(trouble, "damaged") || !strings.Contains(trouble, "backup") {
		t.Errorf("the backup did not open, or the player is told only %q", trouble)
	}
	s.close()
	if aside, _ := filepath.Glob(filepath.Join(dir, "damaged-*")); len(aside) != 1 || !bytes.Equal(contents(t, aside[0]), cut) || load(t, dir).Trouble != "" {
		t.Errorf("kept aside: %v", aside)
	}
}

func TestDamageNeverCrashesNorPassesUnnoticed(t *testing.T) {
	from, hash := saved(t)
	whole, dir, rng := contents(t, from, mainFile), t.TempDir(), rand.New(rand.NewPCG(1, 1))
	used := len(bytes.TrimRight(whole, "\x00"))
	for n := range 300 {
		data := slices.Clone(whole)
		if n%2 == 0 {
			data = data[:n*used/300]
		} else {
			data[8192+rng.IntN(used-8192)] ^= 1 << rng.IntN(8)
		}
		place(t, data, dir, mainFile)
		if got, err := Load(dir); err != nil || got.World == nil && got.Trouble == "" || got.World != nil && hashOf(t, got.World) != hash {
			t.Fatalf("try %d gave %q and %v", n, got.Trouble, err)
		}
	}
}

func TestANewerSaveIsRefusedUntouched(t *testing.T) {
	dir, _ := saved(t)
	if err := use(filepath.Join(dir, mainFile), false, func(tx *bolt.Tx) error { return tx.Bucket(manifestBucket).Put(formatKey, []byte("2")) }); err != nil {
		t.Fatal(err)
	}
	before := contents(t, dir, mainFile)
	if _, err := Open(dir, ""); !errors.Is(err, ErrNewer) || !bytes.Equal(before, contents(t, dir, mainFile)) {
		t.Errorf("opening gave %v", err)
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

func TestOnlyTheNewestBackupsAreKept(t *testing.T) {
	dir := t.TempDir()
	s := begin(t, dir)
	for range 2 * keptBackups {
		s.after(backupEvery)
	}
	s.close()
	if err := os.Remove(filepath.Join(dir, mainFile)); err != nil {
		t.Fatal(err)
	}
	if got := load(t, dir); len(backups(dir)) != keptBackups || hashOf(t, got.World) != hashOf(t, s.World) || got.Trouble == "" {
		t.Errorf("%d backups, and %q", len(backups(dir)), got.Trouble)
	}
}

func TestWhatAnAbsentModSavedLivesOn(t *testing.T) {
	dir, _ := saved(t)
	s, mods := resume(t, dir), slot{"a_mod", 0}
	s.garden.image.columns[mods] = []byte("its bytes")
	s.close()
	begin(t, dir).close()
	if got := load(t, dir).image.columns[mods]; string(got) != "its bytes" {
		t.Errorf("its column is %q", got)
	}
}

func TestNamedGardensNeverSteerAPath(t *testing.T) {
	const name = "../Ana's 池"
	estate := Estate(t.TempDir())
	for _, called := range []string{"First", name} {
		dir, exists := estate.Find(called)
		s := begin(t, dir)
		s.keeper.Rename(called)
		if s.close(); exists || filepath.Dir(dir) != string(estate) {
			t.Fatalf("%q is in %s", called, dir)
		}
	}
	dir, exists := estate.Find(strings.ToUpper(name))
	if err := estate.SetHome(dir); !exists || err != nil || estate.Home("First") != dir || len(estate.List()) != 2 {
		t.Errorf("home is %s, of %v", estate.Home("First"), estate.List())
	}
}

// The fixture was saved by the release that brought its format, and is never made again.
func TestTheGardenOfFormat1OpensWholeAndPlaysOn(t *testing.T) {
	packed, err := gzip.NewReader(bytes.NewReader(contents(t, "testdata", "format-1.db.gz")))
	if err != nil {
		t.Fatal(err)
	}
	data, err := io.ReadAll(packed)
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	place(t, data, dir, mainFile)
	s := resume(t, dir)
	defer s.close()
	if got, want := inventory(s.World), string(contents(t, "testdata", "format-1.txt")); got != want || s.garden.Name() != "錦の庭" {
		t.Errorf("%s holds\n%s\nand should hold\n%s", s.garden.Name(), got, want)
	}
	for name := range s.garden.image.columns {
		if _, known := savedKinds()[name.bucket]; !known && name.bucket != roster {
			t.Errorf("no component reads %s any more", name.bucket)
		}
	}
	before := len(s.koi())
	for range 1500 {
		s.Tick()
	}
	if len(s.koi()) < before+8 {
		t.Error("its eggs did not hatch")
	}
}
