package e2e

import (
	"testing"
	"time"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/save"
	"nishiki/procgen"
	"nishiki/systems"
)

// newGarden saves the garden of seed 1 with its guide skipped, and returns its folder.
func newGarden(t testing.TB) string {
	t.Helper()
	garden, err := save.Open(t.TempDir(), "Test")
	if err != nil {
		t.Fatal(err)
	}
	pool := procgen.NewPool(nil, nil)
	tuning := assets.Defaults()
	defer pool.Close()
	setup := systems.Setup{Seed: 1, Koi: 40, Tuning: tuning, Pool: pool, Stage: snapshot.NewStage(tuning)}
	keeper := save.Keep(garden, time.Now, func(string) {})
	keeper.Join(&setup)
	game := systems.New(setup)
	game.Send(c.ShowGuide{})
	game.Settle()
	if keeper.Close() != nil {
		t.Fatal("the garden was not saved")
	}
	return garden.Dir
}

// saved polls for an outcome in the save.
func (w *window) saved(outcome string, holds func(*c.World) bool) {
	w.Helper()
	w.until(outcome, func() bool {
		loaded, err := save.Load(w.garden)
		return err == nil && holds(loaded.World)
	})
}

func count(w *c.World, terms ...c.Term) int { return len(w.Query(terms...).Refresh()) }

func residents(w *c.World) int { return count(w, c.Has(c.Poses), c.Lacks(c.Passers)) }
