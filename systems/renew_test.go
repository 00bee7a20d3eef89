package systems_test

import (
	"testing"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen"
	"nishiki/systems"
)

func TestOnlyATunableThatAGeneratorReadsHasItsWorkDoneAgain(t *testing.T) {
	pool, tuning := procgen.NewPool(nil, nil), assets.Defaults()
	t.Cleanup(pool.Close)
	builds := 0
	scale := systems.Generate("scale", seeds, squares,
		func(n int, tuning *assets.Tuning) int {
			builds++
			return n * c.LifeTuning.Of(tuning).MostFry
		})
	commands := systems.Schedule()[0]
	g := systems.New(systems.Setup{Tuning: tuning, Pool: pool, Stage: snapshot.NewStage(tuning), Schedule: []systems.System{commands, scale}})
	ids := make([]c.ID, 300) // more than one tick's jobs
	for n := range ids {
		ids[n] = g.World.Create(seeds.With(n))
	}
	run := func(sent ...c.Command) {
		for _, command := range sent {
			g.Send(command)
			g.Tick()
		}
		for range 20 {
			g.Tick()
			pool.Wait()
		}
	}
	run(c.Pause{On: true})
	run(c.Tune{Key: "loop.tick_hz", Value: "30"}, c.Repaint{})
	if builds != len(ids) {
		t.Fatalf("%d builds for %d entities", builds, len(ids))
	}

	g.Send(c.Tune{Key: "life.most_fry", Value: "2"})
	g.Tick()
	for _, id := range ids {
		if squares.Get(g.World, id) == nil {
			t.Fatal("an old result went before its successor came")
		}
	}
	g.World.Destroy(ids[len(ids)-1])
	run(c.Tune{Key: "life.most_fry", Value: "3"})
	for n, id := range ids[:len(ids)-1] {
		if got := squares.Get(g.World, id).Value; got != 3*n {
			t.Fatalf("%d became %d", n, got)
		}
	}
}
