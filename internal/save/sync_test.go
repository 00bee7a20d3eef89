package save

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"
)

// twoComputers is one garden of one card, in two folders.
func twoComputers(t *testing.T) (desktop, laptop string, gardens GardensDir) {
	root := t.TempDir()
	gardens = GardensDir{Path: filepath.Join(root, "gardens")}
	desktop = filepath.Join(root, "desktop")
	laptop = filepath.Join(t.TempDir(), "laptop")
	visit(t, desktop, 1)
	deliver(t, desktop, laptop)
	return desktop, laptop, gardens
}

// visitable counts the cards of everything that the menu offers.
func visitable(t *testing.T, gardens GardensDir, also string) (cards []int) {
	for _, entry := range gardens.List(also) {
		cards = append(cards, cardsOf(load(t, entry.Dir).World))
		for _, other := range entry.Others {
			restored, err := gardens.Restore(other.Path)
			if err != nil {
				t.Fatal(err)
			}
			cards = append(cards, cardsOf(load(t, restored.Dir).World))
		}
	}
	slices.Sort(cards)
	return cards
}

func TestASaveThatArrivesDuringPlayIsLeftAloneAndTheGameMoves(t *testing.T) {
	desktop, laptop, gardens := twoComputers(t)
	visit(t, laptop, 2, 3, 4)
	s := begin(t, desktop)
	s.receive(5)
	deliver(t, laptop, desktop)
	s.after(lookEvery)
	s.after(afterEdit)
	s.wantWarning("Both are kept")
	s.receive(6)
	s.close()
	if string(contents(t, desktop, mainFile)) != string(contents(t, laptop, mainFile)) {
		t.Error("the laptop's save was changed")
	}
	if got := visitable(t, gardens, desktop); !slices.Equal(got, []int{3, 4}) {
		t.Errorf("the menu has gardens of %v cards", got)
	}
}

func TestSavesThatPartedBetweenStartsBothSurviveForGood(t *testing.T) {
	desktop, laptop, gardens := twoComputers(t)
	visit(t, desktop, 2)
	visit(t, laptop, 3, 4, 5)
	deliver(t, laptop, desktop)
	s := begin(t, desktop)
	if !strings.Contains(s.garden.Trouble, "another version") || !strings.Contains(s.garden.Trouble, "2 cards") {
		t.Errorf("the player is told %q", s.garden.Trouble)
	}
	for range 60 {
		s.after(3 * 24 * time.Hour)
	}
	s.close()
	if again := load(t, desktop).Trouble; again != "" {
		t.Errorf("the player is told again: %q", again)
	}
	for range 2 { // the second time, the other version is a garden already
		if got := visitable(t, gardens, desktop); !slices.Equal(got, []int{2, 4}) {
			t.Errorf("the menu has gardens of %v cards", got)
		}
	}
}

func TestASaveThatOnlyWentOnElsewhereOpensWithoutAWord(t *testing.T) {
	desktop, laptop, _ := twoComputers(t)
	visit(t, laptop, 2)
	deliver(t, laptop, desktop)
	if got := load(t, desktop); cardsOf(got.World) != 2 || got.Trouble != "" {
		t.Errorf("%d cards, and %q", cardsOf(got.World), got.Trouble)
	}
}

func TestASyncToolsConflictCopyIsOffered(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second")
	}
	for _, name := range []string{"garden (conflicted copy).db", "garden.db.conflict1", "garden_conflict-2026.db", "garden-LAPTOP.db", "Copy of garden.db"} {
		desktop, laptop, gardens := twoComputers(t)
		visit(t, desktop, 2)
		visit(t, laptop, 3, 4)
		place(t, contents(t, laptop, mainFile), desktop, name)
		if got := load(t, desktop); cardsOf(got.World) != 2 || !strings.Contains(got.Trouble, name) {
			t.Errorf("%s: %d cards, and %q", name, cardsOf(got.World), got.Trouble)
		}
		if got := visitable(t, gardens, desktop); !slices.Equal(got, []int{2, 3}) {
			t.Errorf("%s: the menu has gardens of %v cards", name, got)
		}
	}
}

func TestConflictsThatArriveDuringPlayAreToldOnce(t *testing.T) {
	desktop, unrelated := t.TempDir(), t.TempDir()
	visit(t, unrelated, 3, 4)
	s := begin(t, desktop)
	s.after(lookEvery) // a new garden is saved again once it has settled
	place(t, contents(t, unrelated, mainFile), desktop, "garden (1).db")
	place(t, []byte("half of a download"), desktop, "garden (conflicted copy).db")
	s.after(lookEvery)
	s.wantWarning("2 cards")
	s.wantWarning("(conflicted copy).db may be another version")
	s.receive(5)
	s.close()
	if again := load(t, desktop).Trouble; len(s.warnings) != 2 || again != "" {
		t.Errorf("the player is told %q, and then %q", s.warnings, again)
	}
}

// asFormatOne rewrites every save in a folder as the first release wrote them.
func asFormatOne(t *testing.T, dir string) {
	for name := range files(t, dir) {
		err := update(filepath.Join(dir, name), func(tx *bolt.Tx) error {
			return errors.Join(putValue(tx, manifestBucket, []byte(formatKey), []byte("1")), putValue(tx, manifestBucket, []byte(sealKey), nil))
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestSavesOfFormat1ThatPartedAreToldApartByTheirKoi(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes a second")
	}
	for _, mainArrives := range []bool{true, false} {
		desktop, laptop, gardens := twoComputers(t)
		visit(t, desktop, 2)
		visit(t, laptop, 3, 4, 5)
		asFormatOne(t, desktop)
		asFormatOne(t, laptop)
		if !mainArrives {
			place(t, contents(t, desktop, mainFile), laptop, mainFile)
		}
		deliver(t, laptop, desktop)
		s := begin(t, desktop)
		if !strings.Contains(s.garden.Trouble, "another version") {
			t.Errorf("the player is told %q", s.garden.Trouble)
		}
		for range 20 {
			s.after(3 * 24 * time.Hour)
		}
		s.close()
		if got := visitable(t, gardens, desktop); !slices.Equal(got, []int{2, 4}) {
			t.Errorf("the menu has gardens of %v cards", got)
		}
	}
}

func TestANewerReleasesSaveThatArrivesDuringPlayIsLeftAlone(t *testing.T) {
	desktop, laptop, _ := twoComputers(t)
	rewriteAsNewer(t, filepath.Join(laptop, mainFile))
	s := begin(t, desktop)
	deliver(t, laptop, desktop)
	s.receive(2)
	s.close()
	if _, err := Load(desktop); !errors.Is(err, ErrNewer) || cardsOf(load(t, s.keeper.Dir()).World) != 2 {
		t.Errorf("the old folder gives %v", err)
	}
}

func TestAFolderThatIsDeletedDuringPlay(t *testing.T) {
	for _, imported := range []bool{false, true} {
		desktop, _, gardens := twoComputers(t)
		s := begin(t, desktop)
		if err := os.RemoveAll(desktop); err != nil {
			t.Skip("this system does not delete a folder that is in use:", err)
		}
		want := []int{2}
		if imported {
			visit(t, desktop, 7, 8, 9)
			want = []int{2, 3}
		}
		s.receive(2)
		if _, err := Open(s.keeper.Dir(), ""); !errors.Is(err, ErrInUse) {
			t.Errorf("the lock does not hold: %v", err)
		}
		s.close()
		if got := visitable(t, gardens, desktop); !slices.Equal(got, want) || len(Backups(s.keeper.Dir())) == 0 {
			t.Errorf("the menu has gardens of %v cards, want %v", got, want)
		}
	}
}

func TestAGardenThatCannotBeSavedIsSavedElsewhere(t *testing.T) {
	desktop, _, _ := twoComputers(t)
	s := begin(t, desktop)
	if err := os.RemoveAll(desktop); err != nil {
		t.Skip("this system does not delete a folder that is in use:", err)
	}
	place(t, nil, desktop) // a file in the folder's place refuses even the superuser
	s.receive(2)
	if s.keeper.SaveNow() == nil {
		t.Fatal("saving did not fail")
	}
	if err := s.keeper.SaveElsewhere(); err != nil {
		t.Fatal(err)
	}
	s.receive(3)
	s.close()
	s.wantWarning(s.keeper.Dir())
	if got := load(t, s.keeper.Dir()); cardsOf(got.World) != 3 || got.Trouble != "" {
		t.Errorf("%d cards, and %q", cardsOf(got.World), got.Trouble)
	}
}

func TestBackupsFromBeforeTheHistoryBeginsAreStillTheGardensOwn(t *testing.T) {
	var m Manifest
	at := time.Unix(0, 0)
	m.advance(newRunID(), 1, at)
	first := m
	for range 2 * longestHistory {
		at = at.Add(time.Hour)
		m.advance(newRunID(), m.Serial+1, at)
	}
	parted := first
	parted.advance(newRunID(), 2, at)
	if len(m.History) != longestHistory || !m.includes(&first) || m.includes(&parted) || first.includes(&m) {
		t.Errorf("%d runs; includes the first: %v; includes one that parted: %v", len(m.History), m.includes(&first), m.includes(&parted))
	}
}
