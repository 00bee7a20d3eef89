package systems_test

import (
	"slices"
	"sync"
	"testing"
	"time"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/profile"
	"nishiki/procgen"
	"nishiki/systems"
)

var litter, foreignLitter []byte

func TestARareSpikeAndASystemThatAllocatesStandOut(t *testing.T) {
	profile.SampleFinely()
	var now time.Duration
	profiler := &profile.Profiler{Clock: func() time.Duration { return now }}
	planted := func(name string, work func(*systems.Game)) systems.System {
		return systems.System{Name: name, Start: func(g *systems.Game) func() { return func() { work(g) } }}
	}
	// Another thread allocates in the middle of an innocent system.
	elsewhere := func(*systems.Game) {
		var other sync.WaitGroup
		other.Go(func() { foreignLitter = make([]byte, 256<<10) })
		other.Wait()
		now += 200 * time.Microsecond
	}
	schedule, err := systems.Arrange(map[string][]systems.System{"planted": {
		planted("steady", func(*systems.Game) { now += 100 * time.Microsecond }),
		planted("innocent", elsewhere),
		planted("stalls", func(g *systems.Game) {
			if g.Clock.Ticks%700 == 0 {
				g.Span("inside", func() { now += 12 * time.Millisecond })
			}
		}),
		planted("litters", func(*systems.Game) { litter = make([]byte, 16<<10) }),
	}})
	if err != nil {
		t.Fatal(err)
	}
	tuning, pool := assets.Defaults(), procgen.NewPool(nil, nil)
	defer pool.Close()
	g := systems.New(systems.Setup{
		Seed: 1, Koi: 8, Plants: 1, Tuning: tuning, Pool: pool, Stage: snapshot.NewStage(tuning),
		Lane: profiler.Lane(profile.UpdateLane), Schedule: schedule,
	})
	g.Settle()
	run := profile.StartRun(profiler, false)
	for range 1500 {
		g.Tick()
		run.Poll()
	}
	r := run.Finish()

	if ranked := profile.Ranked(r.Systems)[:3]; !slices.Equal(ranked, []string{"innocent", "steady", "stalls"}) {
		t.Errorf("by total time, the first are %q", ranked)
	}
	stalls := r.Systems["stalls"]
	if !slices.Equal(profile.Spiking(r.Systems), []string{"stalls"}) || !slices.Equal(stalls.SpikeTicks, []int64{700, 1400}) {
		t.Errorf("%q spike, and stalls has %+v", profile.Spiking(r.Systems), stalls)
	}
	if stalls.P99 != 0 || stalls.Max != 12 || stalls.MaxTick != 700 || r.Spans["stalls / inside"].Count != 2 {
		t.Errorf("stalls has %+v, and the spans are %v", stalls, r.Spans)
	}
	allocating, bytes := profile.Allocating(r.Systems), r.Systems["litters"].AllocBytes
	if !slices.Equal(allocating, []string{"litters"}) || bytes < 14<<10 || bytes > 18<<10 || len(litter) > len(foreignLitter) {
		t.Errorf("%q allocate, and litters %g bytes a tick", allocating, bytes)
	}
}

func TestStepsPlayAsTheGardenWouldAndLeaveItPaused(t *testing.T) {
	const ticks = 50
	stepped, running := settled(t), settled(t)
	for range ticks {
		running.Tick()
		stepped.Send(c.Step{})
	}
	running.Send(c.Pause{On: true})
	for range ticks + 5 {
		running.Tick()
		stepped.Tick()
	}
	if !stepped.Clock.Paused || stepped.Clock.Ticks != running.Clock.Ticks || stepped.hash() != running.hash() {
		t.Errorf("the steps reached %+v, and the running garden %+v", stepped.Clock, running.Clock)
	}
}
