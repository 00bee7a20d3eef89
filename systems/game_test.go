package systems_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/quicktest"
	"nishiki/internal/survey"
	"nishiki/procgen"
	"nishiki/systems"
)

// pond is a game under test, which checks the banks after every tick.
type pond struct {
	*systems.Game
	t      testing.TB
	stage  *snapshot.Stage
	survey *survey.Survey
	sounds []string
}

func start(t testing.TB, seed uint64, koi int, beforeJob func(), settings ...string) *pond {
	t.Helper()
	tuning := assets.Defaults()
	for _, setting := range settings {
		key, value, _ := strings.Cut(setting, "=")
		var err error
		if tuning, err = tuning.With(key, value); err != nil {
			t.Fatal(err)
		}
	}
	pool := procgen.NewPool(nil, beforeJob)
	t.Cleanup(pool.Close)
	p := &pond{t: t, stage: snapshot.NewStage(tuning)}
	p.Game = systems.New(systems.Setup{
		Seed: seed, Koi: koi, Tuning: tuning, Pool: pool, Stage: p.stage, Unattended: true, Schedule: quicktest.Schedule(),
		Sound: func(s c.Sound) { p.sounds = append(p.sounds, s.Event) },
	})
	p.survey = survey.New(p.Game)
	return p
}

// settled is a generated garden of 40 koi.
func settled(t testing.TB, settings ...string) *pond {
	t.Helper()
	p := start(t, 1, 40, nil, settings...)
	p.Settle()
	return p
}

func (p *pond) run(seconds float32, commands ...c.Command) {
	p.t.Helper()
	for _, command := range commands {
		p.Send(command)
	}
	for range max(1, int(seconds/p.TickS())) {
		p.Tick()
		p.survey.CheckBanks()
	}
	if n := p.survey.OutOfWater(); n > 0 {
		p.t.Fatalf("%d koi have been on land", n)
	}
}

func (p *pond) all(terms ...c.Term) []c.ID { return p.World.Query(terms...).Refresh() }

// residents are the player's koi.
func (p *pond) residents() []c.ID { return p.all(c.Has(c.Poses), c.Lacks(c.Passers)) }

func (p *pond) at(id c.ID) mgl32.Vec2 { return c.Poses.Get(p.World, id).Ground() }

func (p *pond) sameWater(a, b mgl32.Vec2) bool {
	first, firstWet := p.Shore.PondAt(a)
	second, secondWet := p.Shore.PondAt(b)
	return firstWet && secondWet && first == second
}

func (p *pond) living(in mgl32.Vec2) []c.ID {
	return slices.DeleteFunc(p.residents(), func(id c.ID) bool { return !p.sameWater(p.at(id), in) })
}

func (p *pond) hash() string {
	p.t.Helper()
	hash, err := p.World.Hash()
	if err != nil {
		p.t.Fatal(err)
	}
	return hash
}

func (p *pond) wantNotice(part string) {
	p.t.Helper()
	p.stage.Hold(func(scene *snapshot.Scene) {
		if !slices.ContainsFunc(scene.Notices, func(n c.Notice) bool { return strings.Contains(n.String(), part) }) {
			p.t.Errorf("no notice says %q: %v", part, scene.Notices)
		}
		scene.Notices = nil
	})
}

// whim is any command, sensible or not. It depends only on the random numbers.
func whim(rng *rand.Rand) c.Command {
	place := func() mgl32.Vec2 { return mgl32.Vec2{rng.Float32()*22 - 11, rng.Float32()*16 - 8} }
	entity := func() c.ID { return c.ID(rng.IntN(1500)) }
	many := func() []c.ID {
		ids := make([]c.ID, 60)
		for i := range ids {
			ids[i] = entity()
		}
		return ids
	}
	at := place()
	folder := func() c.FolderID { return c.FolderID(rng.IntN(7)) }
	choice := c.Choice{
		Species: c.Species{Kind: []string{"plant", "item"}[rng.IntN(2)], Number: uint8(rng.IntN(36))},
		Seed:    rng.Uint32(), Size: 2 * rng.Float32(), Color: uint8(rng.IntN(5)),
	}
	pair, places := many()[:2], []c.Placement{{At: at}, {At: place(), Turn: 2}}
	commands := []c.Command{
		c.Furnish{Choice: choice, At: places[1], Continues: rng.IntN(2) == 0},
		c.DrawAlong{Choice: choice, Points: []mgl32.Vec2{at, place(), place()}},
		c.MoveAll{Things: pair, To: places},
		c.Duplicate{Things: pair, To: places},
		c.Resize{Things: many(), By: 2 * rng.Float32()},
		c.Recolor{Things: many(), Color: "grey"},
		c.Roll{Things: many(), Seed: choice.Seed},
		c.Remove{Things: many()},
		c.Redo{},
		c.Stow{
			Things: many(),
			To:     folder(),
		},
		c.Place{Cards: append(many(), many()...), At: at},
		c.File{Cards: many(), To: folder(), Before: entity()},
		c.Favour{Cards: many(), On: true},
		c.MakeFolder{Parent: folder(), Name: fmt.Sprint(entity())},
		c.DeleteFolder{Folder: folder()},
		c.PickUp{Koi: many(), At: at},
		c.Carry{To: at},
		c.Drop{At: at},
		c.PutBack{},
		c.Startle{At: at},
		c.Feed{At: at},
		c.Mate{First: entity(), Second: entity()},
		c.Release{Koi: many()},
		c.Recall{},
		c.Cull{Koi: many(), Fate: c.Fate(rng.IntN(5)), Pond: at},
		c.Rename{Koi: entity(), Name: "錦"},
		c.Pause{On: rng.IntN(5) == 0},
		c.MoveKoi{Koi: many(), To: at},
		c.NamePond{At: at, Name: fmt.Sprint(entity())},
		c.Tag{Things: many(), Name: fmt.Sprint(folder()), Off: rng.IntN(3) == 0},
		c.FileInNewFolder{Folder: c.MakeFolder{Parent: folder(), Name: fmt.Sprint(entity())}, Things: many()},
		c.Restore{},
		c.Undo{},
		c.Move{Thing: entity(), To: c.Placement{At: at, Turn: 1}},
		c.Reshape{From: at, To: at.Add(place().Mul(0.1)), RadiusM: 0.4 + rng.Float32(), Fill: rng.IntN(2) == 0},
	}
	return commands[rng.IntN(len(commands))]
}

func slowly() { time.Sleep(rand.N(400 * time.Microsecond)) }

func TestSameCommandsGiveTheSameGameWhateverTheCoresAndWorkers(t *testing.T) {
	play := func(seed uint64, cores int, beforeJob func()) string {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		p := start(t, seed, 40, beforeJob, "life.court_time=1", "life.hatch_time=1", "life.rest_time=2")
		p.run(4) // from the first tick, with nothing generated yet, and through a hatch
		if len(p.residents()) < 48 {
			t.Errorf("only %d koi: no brood hatched", len(p.residents()))
		}
		rng := rand.New(rand.NewPCG(5, 5))
		for range 150 {
			p.run(0.1, whim(rng))
		}
		return p.hash()
	}
	want := play(1, 1, nil)
	if got := play(1, 8, nil); got != want {
		t.Errorf("on 8 cores the hash is %s, on one %s", got, want)
	}
	if got := play(1, 8, slowly); got != want {
		t.Errorf("with slow workers the hash is %s, without %s", got, want)
	}
	if play(2, 8, nil) == want {
		t.Error("another seed gave the same hash")
	}
}

func TestCommandsBeforeTheGardenIsThereDoNoHarm(t *testing.T) {
	p, rng := start(t, 1, 600, nil), rand.New(rand.NewPCG(6, 6))
	for range 40 {
		p.run(0, whim(rng), whim(rng), whim(rng), whim(rng), whim(rng), whim(rng))
	}
	if got := len(p.all(c.Has(c.Genes))) + len(p.all(c.Has(c.Genes), c.Has(c.Cards))); got < 600 {
		t.Errorf("%d koi, want 600", got)
	}
}

func TestPauseStopsEverything(t *testing.T) {
	p := settled(t)
	p.run(1)
	p.run(0, c.Pause{On: true})
	before := p.hash()
	p.run(3)
	if p.hash() != before {
		t.Error("the garden changed while paused")
	}
	p.run(0, c.Pause{})
	if p.hash() == before {
		t.Error("the garden did not go on")
	}
}

func TestTuningIsACommand(t *testing.T) {
	p := settled(t)
	p.run(0, c.Tune{Key: "loop.tick_hz", Value: "50"})
	if p.TickS() != 0.02 {
		t.Errorf("a tick is %v s", p.TickS())
	}
	p.run(0, c.Tune{Key: "loop.tick_hz", Value: "0"})
	p.wantNotice("from 10 to 240 Hz")
}

func TestKoiMoveLikeKoi(t *testing.T) {
	skipIfShort(t)
	for _, koi := range []int{20, 40, 150, 1024} {
		p := start(t, uint64(koi), koi, nil)
		p.Settle()
		for range 10 + 4000/koi {
			p.run(1)
			p.survey.Sample(p.Tick)
		}
		m := p.survey.Motion()
		if m.SpeedP50 < 0.2 || m.SpeedP50 > 0.5 || m.TurnP50 < 8 || m.TurnP50 > 40 || m.Overlap >= 0.05 || m.Alignment <= 0.5 {
			t.Errorf("%d koi: %+v", koi, m)
		}
	}
}

func TestKoiKeepToTheWaterAtAnyTuning(t *testing.T) {
	skipIfShort(t)
	for _, settings := range [][]string{
		{"loop.tick_hz=10", "swim.burst_speed=3", "swim.burst_every=1", "swim.cruise_speed=1"},
		{"swim.bank=0", "swim.rethink_ticks=16"},
		{"swim.attract_range=0.5", "swim.repel=20", "swim.turn_limit=360", "swim.turn_radius=0.1", "loop.tick_hz=10"},
	} {
		p := settled(t, settings...)
		p.run(60)
		p.hash() // fails on any NaN
	}
}

func TestATickAllocatesNothingForEachKoi(t *testing.T) {
	p := start(t, 1, 1024, nil)
	p.Settle()
	p.run(2)
	if allocs := testing.AllocsPerRun(100, p.Tick); allocs > 2 {
		t.Errorf("%v allocations a tick", allocs)
	}
}

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it takes seconds")
	}
}
