package systems_test

import (
	"fmt"
	"slices"
	"testing"

	c "nishiki/components"
	"nishiki/systems"
)

// heard is on the garden of a test that listens.
var heard = c.Register[[]string]("test_heard", c.Spec{})

func listen[E any]() string {
	return systems.On(func(g *systems.Game, event E) {
		if list := heard.Get(g.World, c.Garden); list != nil {
			*list = append(*list, fmt.Sprintf("%T", event))
		}
	})
}

var _ = []string{
	listen[c.Fed](),
	listen[c.Paired](),
	listen[c.Spawned](),
	listen[c.Hatched](),
	listen[c.Carded](),
	listen[c.Placed](),
	listen[c.Released](),
}

func TestEventsTellWhatHappenedInOrder(t *testing.T) {
	p := start(t, 1, 8, nil, "life.court_time=1", "life.hatch_time=1")
	p.Settle()
	heard.Set(p.World, c.Garden, nil)
	koi := slices.Clone(p.residents())
	p.run(3, c.Feed{At: p.Shore.MainPond}, c.Mate{First: koi[0], Second: koi[1]})
	p.run(2, c.Stow{Things: koi[:1]}, c.Place{Cards: koi[:1], At: p.Shore.MainPond})
	p.run(0, c.Release{Koi: koi[:1]}, c.Release{})
	want := "[components.Fed components.Paired components.Spawned components.Hatched components.Carded components.Placed components.Released]"
	if got := fmt.Sprint(*heard.Get(p.World, c.Garden)); got != want {
		t.Errorf("it heard %s", got)
	}
}

type (
	echo  struct{}
	fault struct{}
)

var (
	_ = systems.On(func(g *systems.Game, e echo) { g.Emit(e) })
	_ = systems.On(func(*systems.Game, fault) { panic("planted") })
)

func TestASubscriberThatPanicsOrNeverEndsIsNamedAndTheGardenGoesOn(t *testing.T) {
	p := settled(t)
	p.Emit(echo{})
	p.run(0)
	p.wantNotice("keep answering")
	p.Emit(fault{})
	p.run(0)
	p.wantNotice("its subscriber to fault: planted (events_test.go")
}
