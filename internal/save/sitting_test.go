package save

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/quicktest"
	"nishiki/procgen"
	"nishiki/procgen/genome"
	"nishiki/procgen/koicode"
	"nishiki/systems"
)

// sitting is a game that is being saved, on a clock of the test's.
type sitting struct {
	*systems.Game
	t        testing.TB
	garden   *Garden
	keeper   *Keeper
	pool     *procgen.Pool
	now      time.Time
	warnings []string
}

var tuning = assets.Defaults()

func resume(t testing.TB, dir string) *sitting {
	t.Helper()
	garden, err := GardensDir{Path: filepath.Join(filepath.Dir(dir), "gardens")}.Open(dir, "Test")
	if err != nil {
		t.Fatal(err)
	}
	s := &sitting{t: t, garden: garden, pool: procgen.NewPool(nil, nil), now: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)}
	if garden.image.SavedAt.After(s.now.Add(-time.Minute)) {
		s.now = garden.image.SavedAt.Add(time.Minute)
	}
	s.keeper = Keep(garden, func() time.Time { return s.now }, func(warning string) { s.warnings = append(s.warnings, warning) })
	setup := systems.Setup{Seed: 1, Koi: 40, Tuning: tuning, Pool: s.pool, Stage: snapshot.NewStage(tuning), Schedule: quicktest.Schedule()}
	setup.Warn = func(warning string) { s.warnings = append(s.warnings, warning) }
	s.keeper.Join(&setup)
	s.Game = systems.New(setup)
	return s
}

// begin is resume, and waits until the garden is stocked and saved.
func begin(t testing.TB, dir string) *sitting {
	t.Helper()
	s := resume(t, dir)
	s.after(0) // a look at the folder that is still under way would put off the first save
	for c.Foundings.Get(s.World, c.Garden) != nil {
		s.after(0)
	}
	return s
}

// after ticks once, some time later, and waits for any save that this begins.
func (s *sitting) after(wait time.Duration, commands ...c.Command) {
	for _, command := range commands {
		s.Send(command)
	}
	s.now = s.now.Add(wait)
	s.Tick()
	s.keeper.Wait()
}

func (s *sitting) close() {
	s.t.Helper()
	s.pool.Close()
	if err := s.keeper.Close(); err != nil {
		s.t.Fatal(err)
	}
}

func (s *sitting) koi() []c.ID { return s.World.Query(c.Has(c.Poses), c.Lacks(c.Passers)).Refresh() }

func (s *sitting) gift(seed uint64) *c.Face {
	genes := genome.Wild(rand.New(rand.NewPCG(seed, 7)))
	return grow.Face(c.Thing{Kind: c.KoiCard, Name: "錦", Genes: genes, AgeS: 300, Pedigree: &koicode.Pedigree{}}, c.LifeTuning.Of(tuning))
}

func hashOf(t testing.TB, w *c.World) string {
	t.Helper()
	hash, err := w.Hash()
	if err != nil {
		t.Fatal(err)
	}
	return hash
}

func load(t testing.TB, dir string) Loaded {
	t.Helper()
	loaded, err := Load(dir)
	if err != nil || loaded.World == nil {
		t.Fatalf("loading gave %q and %v", loaded.Trouble, err)
	}
	return loaded
}

func contents(t testing.TB, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func place(t testing.TB, data []byte, path ...string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(path...), data, 0o644); err != nil {
		t.Fatal(err)
	}
}

// koiOnce checks that a world has each of some koi either in the water or on a card.
func koiOnce(t testing.TB, w *c.World, koi []c.ID) {
	t.Helper()
	for _, id := range koi {
		if swims, carded := c.Poses.Get(w, id) != nil, c.Cards.Get(w, id) != nil; swims == carded || c.Genes.Get(w, id) == nil {
			t.Fatalf("koi %d: in the water %v, on a card %v", id, swims, carded)
		}
	}
	got := len(w.Query(c.Has(c.Genes), c.Has(c.Cards)).Refresh()) + len(w.Query(c.Has(c.Poses), c.Lacks(c.Passers)).Refresh())
	if got != len(koi) {
		t.Fatalf("%d koi, want %d", got, len(koi))
	}
}

// receive gives the player a card for each seed, and saves.
func (s *sitting) receive(seeds ...uint64) {
	for _, seed := range seeds {
		s.after(time.Second, c.Receive{Faces: []*c.Face{s.gift(seed)}})
	}
}

// visit opens a garden, receives cards and leaves.
func visit(t testing.TB, dir string, seeds ...uint64) *sitting {
	t.Helper()
	s := begin(t, dir)
	s.receive(seeds...)
	s.close()
	return s
}

func cardsOf(w *c.World) int { return len(w.Holders(c.Cards)) }

// files is all that is in a folder, but for the lock.
func files(t testing.TB, dir string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]string{}
	for _, entry := range entries {
		if entry.Name() != lockFile {
			all[entry.Name()] = string(contents(t, dir, entry.Name()))
		}
	}
	return all
}

// deliver copies a folder's files as a sync tool does, each under another name first.
func deliver(t testing.TB, from, to string) {
	t.Helper()
	if err := os.MkdirAll(to, 0o755); err != nil {
		t.Fatal(err)
	}
	for name, data := range files(t, from) {
		place(t, []byte(data), to, ".part")
		if err := os.Rename(filepath.Join(to, ".part"), filepath.Join(to, name)); err != nil {
			t.Fatal(err)
		}
	}
}

func (s *sitting) wantWarning(part string) {
	s.t.Helper()
	if !slices.ContainsFunc(s.warnings, func(warning string) bool { return strings.Contains(warning, part) }) {
		s.t.Errorf("no warning says %q: %q", part, s.warnings)
	}
}

// released unpacks a garden that a release saved.
func released(t testing.TB, name string) []byte {
	t.Helper()
	packed, err := gzip.NewReader(bytes.NewReader(contents(t, "testdata", name+".db.gz")))
	if err != nil {
		t.Fatal(err)
	}
	data, err := io.ReadAll(packed)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
