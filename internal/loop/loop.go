// Package loop runs a game on its own update thread, and tells each frame which moment to draw.
//
//	update  ▕tick▕s▏      ▕tick▕··▕s▏    ▕tick▕s▏       s: the snapshot holds the stage
//	render  ▕r▕draw▏▕r▕draw▏   ▕r  ▕·▕draw▏▕r▕draw▏     r: a frame holds it to read
package loop

import (
	"runtime"
	"sync/atomic"
	"time"

	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/profile"
	"nishiki/internal/lib/thread"
	"nishiki/internal/pacing"
	"nishiki/systems"
)

// Loop is a running game.
type Loop struct {
	game      *systems.Game
	stage     *snapshot.Stage
	timings   *profile.Lane
	ticks     *profile.Lane
	frames    *profile.Lane
	start     time.Time
	settled   atomic.Bool
	commanded atomic.Bool // since the last tick began
	activity  atomic.Int64
	visits    chan func(*systems.Game)
	tickTook  time.Duration // the last one that took a snapshot
	lastFrame time.Time     // when the last frame read the stage

	// The stage's lock guards these two, so the pacer always knows of exactly the ticks that a frame can see.
	pacer *pacing.Pacer
	log   *pacing.Log

	stop, stopped chan struct{}
}

// Start makes a game and its update thread. The commands go into its first tick. profiler and log may be nil.
func Start(setup systems.Setup, profiler *profile.Profiler, log *pacing.Log, first ...c.Command) *Loop {
	l := &Loop{
		stage: setup.Stage, timings: profiler.Lane(profile.LoopLane), visits: make(chan func(*systems.Game), 1), start: time.Now(), log: log,
		pacer: pacing.New(float64(systems.LoopTuning.Of(setup.Tuning).TickHz)),
		stop:  make(chan struct{}), stopped: make(chan struct{}),
	}
	l.frames = profiler.Lane(profile.RenderLane)
	l.ticks = profiler.Lane(profile.UpdateLane)
	setup.Lane = l.ticks
	setup.Synchronised = l.synchronised
	l.game = systems.New(setup)
	for _, command := range first {
		l.Send(command)
	}
	release := thread.Reserve(len(setup.Pool.Workers()) + 3) // update, render and audio
	go func() {
		defer close(l.stopped)
		defer release()
		l.run()
	}()
	return l
}

func (l *Loop) run() {
	runtime.LockOSThread()
	stopWatching := l.ticks.WatchThread()
	defer stopWatching()
	beat := tickSchedule{due: time.Now()}
	timer := time.NewTimer(0)
	for {
		select {
		case <-l.stop:
			l.game.Tick() // carries out the commands that are still queued
			return
		case visit := <-l.visits:
			visit(l.game)
			continue
		case <-timer.C:
		}
		l.note(profile.LateSpan, time.Since(beat.due))
		l.hurry()
		active := l.commanded.Swap(false) || !l.settled.Load()
		l.ticks.BeforeTick()
		began := time.Now()
		l.game.Tick()
		l.tickTook = time.Since(began)
		l.settled.Store(l.game.Settled())
		if active {
			l.activity.Add(1)
		}
		t := systems.LoopTuning.Of(l.game.Tuning)
		beat.next(time.Now(), l.period(), t.CatchUpTicks)
		timer.Reset(time.Until(beat.due))
	}
}

func (l *Loop) period() time.Duration {
	return time.Duration(float64(time.Second) / float64(systems.LoopTuning.Of(l.game.Tuning).TickHz))
}

// hurry runs the extra ticks of a garden whose time is sped up, as many as fit before the one that frames will see.
// So snapshots keep their rate, and a large garden never falls behind.
func (l *Loop) hurry() {
	const busyShare = 0.9
	budget := time.Duration(busyShare * float64(l.period()))
	start, took := time.Now(), l.tickTook
	for n := 1; n < l.game.Speed() && time.Since(start)+took+l.tickTook < budget; n++ {
		began := time.Now()
		l.ticks.BeforeTick()
		l.game.TickUnseen()
		took = time.Since(began)
	}
}

func (l *Loop) synchronised(scene *snapshot.Scene) {
	now := time.Since(l.start).Seconds()
	l.pacer.SetTickHz(float64(systems.LoopTuning.Of(scene.Tuning).TickHz))
	l.pacer.Tick(now)
	l.log.Tick(now)
}

// Frame holds the stage and calls read with the time to draw, in ticks. Call it once a frame.
func (l *Loop) Frame(read func(scene *snapshot.Scene, ticks float64)) {
	asked := l.frames.Now()
	l.stage.Hold(func(scene *snapshot.Scene) {
		l.frames.Waited(asked)
		now := time.Since(l.start).Seconds()
		l.log.Frame(now)
		read(scene, l.pacer.Frame(now))
		l.measure(systems.LoopTuning.Of(scene.Tuning).TickHz)
	})
}

// note records a length of time that ends now.
func (l *Loop) note(name string, length time.Duration) {
	l.timings.Add(name, l.timings.Now()-length, length)
}

func (l *Loop) measure(tickHz float32) {
	now := time.Now()
	add := func(name string, seconds float64) { l.note(name, time.Duration(seconds*float64(time.Second))) }
	if !l.lastFrame.IsZero() {
		add(profile.IntervalSpan, now.Sub(l.lastFrame).Seconds())
		add(profile.MedianSpan, l.pacer.MedianFrameSeconds())
		add(profile.StrideSpan, l.pacer.StepTicks()/float64(tickHz))
	}
	l.lastFrame = now
}

// Visit makes the update thread call look between two ticks. It returns false if another visit is still waiting. look
// must not change the game.
func (l *Loop) Visit(look func(*systems.Game)) (accepted bool) {
	select {
	case l.visits <- look:
		return true
	default:
		return false
	}
}

// Send queues a command for the next tick.
func (l *Loop) Send(command c.Command) {
	l.game.Input(command)
	l.commanded.Store(true)
}

// Activity counts the ticks that had a command or something to generate. In a pause, the game's own systems change
// nothing in the other ticks.
func (l *Loop) Activity() int64 { return l.activity.Load() }

// Settled reports whether the last tick left nothing to generate.
func (l *Loop) Settled() bool { return l.settled.Load() }

// Stop carries out the commands that were sent, ends the update thread, and returns the world as that left it.
func (l *Loop) Stop() *c.World {
	close(l.stop)
	<-l.stopped
	return l.game.World
}
