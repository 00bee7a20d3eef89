package systems_test

import (
	"math/rand/v2"
	"testing"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/profile"
	"nishiki/procgen"
	"nishiki/systems"
)

func TestASystemThatIsSwitchedOffRestsUntilItIsSwitchedOn(t *testing.T) {
	p := settled(t)
	koi := p.residents()[5]
	p.run(1, c.Switch{System: "swim", Off: true}, c.Switch{System: "commands", Off: true})
	was := *c.Poses.Get(p.World, koi)
	p.run(1, c.Rename{Koi: koi, Name: "Late"})
	if c.Poses.Get(p.World, koi).At != was.At || c.Identities.Get(p.World, koi).Name == "Late" {
		t.Error("the koi moved, or was renamed")
	}
	p.run(1, c.Switch{System: "swim"}, c.Switch{System: "commands"})
	if c.Poses.Get(p.World, koi).At == was.At || c.Identities.Get(p.World, koi).Name != "Late" {
		t.Error("the koi still lies there, or its name was lost")
	}
}

func TestNoMixOfSwitchesHarmsTheGarden(t *testing.T) {
	skipIfShort(t)
	p := settled(t)
	rng := rand.New(rand.NewPCG(8, 8))
	schedule := systems.Schedule()
	for range 1500 {
		p.Send(c.Switch{System: schedule[rng.IntN(len(schedule))].Name, Off: rng.IntN(3) == 0})
		p.Send(whim(rng))
		p.Tick()
	}
	if p.hash() == "" || len(p.World.Holders(c.Genes)) < 40 {
		t.Errorf("%d koi are left", len(p.World.Holders(c.Genes)))
	}
}

func TestEverySystemIsTimedAndCountedWithNoHelp(t *testing.T) {
	lane := new(profile.Profiler).Lane(profile.UpdateLane)
	pool := procgen.NewPool(nil, nil)
	tuning := assets.Defaults()
	defer pool.Close()
	own := systems.System{Name: "own", Start: func(g *systems.Game) func() {
		koi := g.World.Query(c.Has(c.Genes), c.Lacks(c.Passers))
		return func() { koi.Refresh() }
	}}
	g := systems.New(
		systems.Setup{
			Seed:     1,
			Koi:      23,
			Tuning:   tuning,
			Pool:     pool,
			Stage:    snapshot.NewStage(tuning),
			Lane:     lane,
			Schedule: append(systems.Schedule(), own),
		},
	)
	g.Settle()
	g.Tick()
	if lane.Step("own").Entities.Load() != 23 || len(lane.Latest(lane.Step("own"), 5)) != 1 {
		t.Errorf("it has %d entities and %d timings", lane.Step("own").Entities.Load(), len(lane.Latest(lane.Step("own"), 5)))
	}
}
