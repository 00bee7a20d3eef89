package save

import (
	"bytes"
	"path/filepath"
	"testing"
	"time"

	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen"
	"nishiki/systems"
)

// shelfCards fill four pages.
const shelfCards = 1600

func noCard(*c.World, c.ID) bool { return false }

func loadPart(t *testing.T, dir string, wanted Wanted) Loaded {
	t.Helper()
	loaded, err := LoadPart(dir, wanted)
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

// resumePart is resume for a garden that has been loaded in part.
func resumePart(t *testing.T, dir string, loaded Loaded) *sitting {
	t.Helper()
	garden, err := GardensDir{}.OpenLoaded(dir, "Test", loaded)
	if err != nil {
		t.Fatal(err)
	}
	s := &sitting{t: t, garden: garden, pool: procgen.NewPool(nil, nil), now: garden.image.SavedAt.Add(time.Minute)}
	s.keeper = Keep(garden, func() time.Time { return s.now }, func(warning string) { t.Error(warning) })
	setup := systems.Setup{Koi: 1, Tuning: tuning, Pool: s.pool, Stage: snapshot.NewStage(tuning)}
	s.keeper.Join(&setup)
	s.Game = systems.New(setup)
	return s
}

func TestAGardenThatIsLoadedInPartIsSavedAsAWholeOneIs(t *testing.T) {
	part, whole := hoard(t, shelfCards), t.TempDir()
	deliver(t, part, whole)

	s := resumePart(t, part, loadPart(t, part, noCard))
	if cardsOf(s.World) != 0 {
		t.Errorf("%d cards were loaded, and none is wanted", cardsOf(s.World))
	}
	s.receive(1, 2)
	s.close()
	s = resumePart(t, whole, loadPart(t, whole, func(*c.World, c.ID) bool { return true }))
	s.receive(1, 2)
	s.close()

	got := load(t, part)
	if cardsOf(got.World) != shelfCards+2 || got.image.Cards != shelfCards+2 || Backups(part)[0].Cards != shelfCards+2 {
		t.Errorf("%d cards, and the manifest says %d", cardsOf(got.World), got.image.Cards)
	}
	if hashOf(t, got.World) != hashOf(t, load(t, whole).World) {
		t.Error("the two gardens differ")
	}
}

func TestOnlyThePageOfAWantedCardIsLoaded(t *testing.T) {
	const card = 600
	w := loadPart(t, hoard(t, shelfCards), func(_ *c.World, id c.ID) bool { return id == card }).World
	if !ecs.IsParked(w, card) || cardsOf(w) > shelfCards/3 {
		t.Errorf("%d cards were loaded, the wanted one too: %v", cardsOf(w), ecs.IsParked(w, card))
	}
}

func TestASaveBetweenLoadingAndOpeningIsNotLost(t *testing.T) {
	dir := hoard(t, 10)
	early := loadPart(t, dir, noCard)
	visit(t, dir, 1)
	s := resumePart(t, dir, early)
	s.receive(2)
	s.close()
	if got := cardsOf(load(t, dir).World); got != 12 {
		t.Errorf("%d cards, want 12", got)
	}
}

func TestAWaitingCommandHasEveryCardLoaded(t *testing.T) {
	dir := hoard(t, 10)
	s := begin(t, dir)
	s.Send(c.Favour{Cards: s.World.Holders(c.Cards), On: true})
	s.close()
	if got := cardsOf(loadPart(t, dir, noCard).World); got != 10 {
		t.Errorf("%d cards, want 10", got)
	}
}

func TestAFileThatTakesSeveralBatchesHasOnlyOneState(t *testing.T) {
	dir := t.TempDir()
	visit(t, dir, 1)
	im := load(t, dir).image
	for page := range uint64(5) {
		im.columns[slot{"_ballast", page}] = bytes.Repeat([]byte{byte(page)}, batchBytes/2)
	}
	im.Checksum = im.checksum()
	path := filepath.Join(t.TempDir(), mainFile)
	if err := im.writeNew(path); err != nil {
		t.Fatal(err)
	}
	back, err := readImage(path)
	if err != nil || len(back.columns) != len(im.columns) || len(im.batches()) < 3 {
		t.Fatalf("%d batches gave %v", len(im.batches()), err)
	}

	file := bytes.NewReader(contents(t, path))
	metas, err := readMetas(file)
	if err != nil {
		t.Fatal(err)
	}
	older := tree{file: file, fileBytes: file.Size(), meta: metas[1]}
	if _, err := older.manifest(); !isDamage(err) {
		t.Errorf("the batch before the last passes for a save: %v", err)
	}
}

func TestLoadedSiblingsShareTheirPedigree(t *testing.T) {
	w := load(t, hoard(t, 2)).World
	cards := w.Holders(c.Cards)
	if c.Identities.Get(w, cards[0]).Pedigree != c.Identities.Get(w, cards[1]).Pedigree {
		t.Error("each has its own")
	}
}
