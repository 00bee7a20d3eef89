package save

import (
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"nishiki/internal/lib/names"
)

func named(t *testing.T, gardens GardensDir, name string, seeds ...uint64) string {
	s := begin(t, gardens.NewFolder())
	s.keeper.Rename(name)
	s.receive(seeds...)
	s.close()
	return s.keeper.Dir()
}

func TestNamedGardensNeverSteerAPath(t *testing.T) {
	const name = "../Ana's 池"
	gardens := GardensDir{Path: t.TempDir()}
	named(t, gardens, "First")
	dir := named(t, gardens, name)
	found, err := gardens.Find(strings.ToUpper(name))
	if err != nil || !slices.Equal(found, []string{dir}) || filepath.Dir(dir) != gardens.Path {
		t.Fatalf("found %v and %v, want %s", found, err, dir)
	}
	if err := gardens.SetHome(dir); err != nil {
		t.Fatal(err)
	}
	if home, err := gardens.Home("First"); home != dir || err != nil {
		t.Errorf("home is %s, with %v", home, err)
	}
}

func TestACopiedFolderIsAGardenOfItsOwn(t *testing.T) {
	gardens := GardensDir{Path: t.TempDir()}
	s := begin(t, named(t, gardens, "Pond", 1))
	defer s.close()
	copied := filepath.Join(gardens.Path, "copy")
	deliver(t, s.keeper.Dir(), copied)
	visit(t, copied, 2)
	if found, _ := gardens.Find("Pond"); len(found) != 2 {
		t.Errorf("found %v", found)
	}
	if found, _ := gardens.Find("copy"); !slices.Equal(found, []string{copied}) {
		t.Errorf("by its folder, found %v", found)
	}
}

func TestAGardenThatCannotBeReadIsNotTakenForMissing(t *testing.T) {
	gardens := GardensDir{Path: t.TempDir()}
	dir := named(t, gardens, "Pond", 1)
	for name := range files(t, dir) {
		rewriteAsNewer(t, filepath.Join(dir, name))
	}
	if found, _ := gardens.Find("Pond"); !slices.Equal(found, []string{dir}) {
		t.Errorf("a newer one: found %v", found)
	}
	for name := range files(t, dir) {
		place(t, make([]byte, 20_000), dir, name)
	}
	if _, err := gardens.Find("Pond"); !errors.Is(err, ErrDamaged) || gardens.NewFolder() == dir {
		t.Errorf("a damaged one: %v", err)
	}
}

func TestABackupIsRestoredAsAGardenOfItsOwn(t *testing.T) {
	gardens := GardensDir{Path: t.TempDir()}
	dir := named(t, gardens, strings.Repeat("鯉", names.MaxLength), 1)
	visit(t, dir, 2, 3)
	before, backup := files(t, dir), Backups(dir)[1]
	var called []string
	for range 2 {
		restored, err := gardens.Restore(backup.Path)
		if err != nil || names.Check(restored.Name) != nil || slices.Contains(called, restored.Name) {
			t.Fatalf("restored %q, with %v", restored.Name, err)
		}
		called = append(called, restored.Name)
		if got := load(t, restored.Dir); cardsOf(got.World) != 1 || backup.Cards != 1 || got.Trouble != "" {
			t.Errorf("%d cards, and %q", cardsOf(got.World), got.Trouble)
		}
	}
	if !maps.Equal(before, files(t, dir)) {
		t.Error("the garden changed")
	}
}

func TestADeletedGardenCanBeBroughtBack(t *testing.T) {
	gardens := GardensDir{Path: t.TempDir()}
	dir := named(t, gardens, "Pond", 1)
	before := files(t, dir)
	s := resume(t, dir)
	if err := SetDeleted(dir, true); !errors.Is(err, ErrInUse) {
		t.Errorf("deleting an open garden gave %v", err)
	}
	s.close()
	if err := errors.Join(gardens.SetHome(dir), SetDeleted(dir, true)); err != nil {
		t.Fatal(err)
	}
	if home, _ := gardens.Home("Pond"); home == dir || !gardens.List()[0].Deleted {
		t.Error("it is not deleted")
	}
	if err := SetDeleted(dir, false); err != nil || gardens.List()[0].Deleted || !maps.Equal(before, files(t, dir)) {
		t.Errorf("it did not come back as it was: %v", err)
	}
}

func TestAGardenThatWentOnInTheSpareFolderIsPointedOut(t *testing.T) {
	gardens := GardensDir{Path: t.TempDir(), Spare: t.TempDir()}
	dir := named(t, gardens, "Pond", 1)
	rescued, err := GardensDir{Path: gardens.Spare}.Restore(filepath.Join(dir, mainFile))
	if err != nil {
		t.Fatal(err)
	}
	garden, err := gardens.Open(dir, "")
	if err != nil {
		t.Fatal(err)
	}
	defer garden.Close()
	if err := gardens.SetHome(dir); err != nil {
		t.Fatal(err)
	}
	if home, _ := gardens.Home("Pond"); home != rescued.Dir {
		t.Errorf("the game would start in %s", home)
	}
	if !strings.Contains(garden.Trouble, rescued.Name) || len(gardens.List()) != 2 {
		t.Errorf("the player is told %q", garden.Trouble)
	}
}
