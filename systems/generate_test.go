package systems_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen"
	"nishiki/systems"
)

var (
	seeds   = c.Register[int]("test_seed", c.Spec{})
	squares = c.Register[c.Generated[int]]("test_square", c.Spec{})
)

// squaring is a game with one generator, whose jobs wait until open is called.
func squaring(t *testing.T) (g *systems.Game, open func()) {
	gate, tuning := make(chan struct{}), assets.Defaults()
	pool := procgen.NewPool(nil, func() { <-gate })
	t.Cleanup(pool.Close)
	square := systems.Generate("square", seeds, squares,
		func(n int, _ *assets.Tuning) int { return n * n })
	g = systems.New(systems.Setup{Tuning: tuning, Pool: pool, Stage: snapshot.NewStage(tuning), Schedule: []systems.System{square}})
	opened := false
	return g, func() {
		if !opened {
			close(gate)
		}
		opened = true
		pool.Wait()
	}
}

func TestResultsForDeadOrChangedEntitiesAreDropped(t *testing.T) {
	g, open := squaring(t)
	kept := g.World.Create(seeds.With(2))
	changed := g.World.Create(seeds.With(3))
	dead := g.World.Create(seeds.With(4))
	g.Tick()
	g.Tick() // the worker is stuck, and ticks go on
	seeds.Set(g.World, changed, 5)
	g.World.Destroy(dead)
	open()
	g.Tick()
	if squares.Get(g.World, kept).Value != 4 || squares.Get(g.World, changed) != nil {
		t.Fatal("want only the unchanged entity filled")
	}
	open()
	g.Tick()
	if squares.Get(g.World, changed).Value != 25 {
		t.Errorf("the changed entity got %d", squares.Get(g.World, changed).Value)
	}
}

func TestWhatIsInViewIsGeneratedFirst(t *testing.T) {
	g, open := squaring(t)
	for range 500 {
		g.World.Create(seeds.With(1), c.Placements.With(c.Placement{At: mgl32.Vec2{50, 50}}))
	}
	near := g.World.Create(seeds.With(1), c.Placements.With(c.Placement{}))
	g.Tick()
	open()
	g.Tick()
	if squares.Get(g.World, near) == nil || squares.Get(g.World, near-1) != nil {
		t.Error("want the last entity, which is in view, done before the bulk")
	}
}
