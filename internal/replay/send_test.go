package replay_test

import (
	"bytes"
	"errors"
	"slices"
	"sync"
	"testing"
	"time"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/replay"
	"nishiki/internal/save"
	"nishiki/procgen"
	"nishiki/systems"
)

// mark adds its numbers to the garden's log. With Echoes, its handler sends it again.
type mark struct {
	Numbers []int
	Echoes  int
}

func (mark) CommandName() string { return "mark" }

var logs = c.Register[[]int]("log", c.Spec{Saved: true})

func logOf(w *c.World) []int {
	if log := logs.Get(w, c.Garden); log != nil {
		return *log
	}
	return nil
}

var _ = systems.Handle(func(g *systems.Game, m mark) {
	logs.Set(g.World, c.Garden, slices.Concat(logOf(g.World), m.Numbers))
	if m.Echoes > 0 {
		g.Send(mark{m.Numbers, m.Echoes - 1})
	}
})

const fromStart, fromGoroutine, fromHandler = -1, -2, -3

// sender sends from its start, from another goroutine, and in every tick, the last one too.
var sender = systems.System{Name: "sender", Start: func(g *systems.Game) func() {
	g.Send(mark{Numbers: []int{fromStart}})
	reused := make([]int, 1)
	return func() {
		reused[0] = 100 + int(g.Clock.Ticks)
		g.Send(mark{Numbers: reused})
		reused[0] = 0
		if g.Clock.Ticks == 18 {
			g.Send(mark{Numbers: []int{fromHandler}, Echoes: 4})
			var other sync.WaitGroup
			other.Go(func() { g.Send(mark{Numbers: []int{fromGoroutine}}) })
			other.Wait()
		}
	}
}}

// playUntil goes on with a garden up to a tick of its clock, and checks the recording of that.
func playUntil(t *testing.T, dir string, tick int64) []int {
	t.Helper()
	garden, err := save.Open(dir, "test")
	if err != nil {
		t.Fatal(err)
	}
	tuning, pool := assets.Defaults(), procgen.NewPool(nil, nil)
	defer pool.Close()
	setup := systems.Setup{Seed: 3, Koi: 4, Plants: 1, Tuning: tuning, Pool: pool, Stage: snapshot.NewStage(tuning)}
	var file bytes.Buffer
	recorder, keeper := replay.Record(&file, &setup, garden), save.Keep(garden, time.Now, func(string) {})
	keeper.Join(&setup)
	g := systems.New(setup)
	for g.Clock.Ticks < tick {
		g.Tick()
	}
	g.Input(mark{Numbers: []int{999}}) // the player's, which no save keeps
	if err := errors.Join(recorder.End(g.World), keeper.Close()); err != nil {
		t.Fatal(err)
	}
	if r, err := replay.Run(&file, nil); err != nil || r.RecordedHash == "" || r.Divergence() != nil {
		t.Errorf("up to tick %d: got %+v and %v", tick, r, err)
	}
	return logOf(g.World)
}

func TestWhatAModSendsIsCarriedOutOnceInAReplayAndAcrossASave(t *testing.T) {
	schedule, err := systems.Arrange(map[string][]systems.System{"marks": {sender}})
	if err != nil {
		t.Fatal(err)
	}
	systems.Install(schedule)
	t.Cleanup(func() { systems.Install(nil) })

	unbroken := playUntil(t, t.TempDir(), 30)
	if len(unbroken) != 1+30+5+1 || unbroken[0] != fromStart || slices.Contains(unbroken, 0) {
		t.Fatalf("the log is %v", unbroken)
	}
	for _, savedAt := range []int64{18, 20} {
		dir := t.TempDir()
		playUntil(t, dir, savedAt)
		log := playUntil(t, dir, 30)
		again := 1 + slices.Index(log[1:], fromStart)
		if again == 0 || !slices.Equal(slices.Delete(slices.Clone(log), again, again+1), unbroken) {
			t.Errorf("with a save at tick %d the log is %v, want a second start in %v", savedAt, log, unbroken)
		}
	}
}
