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
	"nishiki/internal/pacing"
	"nishiki/internal/profile"
	"nishiki/internal/thread"
	"nishiki/systems"
)

// LateSpan names the record, in the lane "lateness", from when a tick was due to when it began.
const LateSpan = "late"

// Loop is a running game.
type Loop struct {
	game     *systems.Game
	stage    *c.Stage
	lateness *profile.Lane
	start    time.Time
	settled  atomic.Bool

	// The stage's lock guards these two, so the pacer always knows of exactly the ticks that a frame can see.
	pacer *pacing.Pacer
	log   *pacing.Log

	stop, stopped chan struct{}
}

// Start makes a game and its update thread. The commands go into its first tick. profiler and log may be nil.
func Start(setup systems.Setup, profiler *profile.Profiler, log *pacing.Log, first ...c.Command) *Loop {
	l := &Loop{
		stage: setup.Stage, lateness: profiler.Lane("lateness"), start: time.Now(), log: log,
		pacer: pacing.New(float64(systems.LoopTuning.Of(setup.Tuning).TickHz)),
		stop:  make(chan struct{}), stopped: make(chan struct{}),
	}
	setup.Lane, setup.Synchronised = profiler.Lane("update"), l.synchronised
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
	beat := metronome{due: time.Now()}
	timer := time.NewTimer(0)
	for {
		select {
		case <-l.stop:
			l.game.Tick() // for the commands that wait
			return
		case <-timer.C:
		}
		l.lateness.Add(profile.Record{Name: LateSpan, Start: beat.due, Duration: time.Since(beat.due)})
		l.game.Tick()
		l.settled.Store(l.game.Settled())
		t := systems.LoopTuning.Of(l.game.Tuning)
		beat.next(time.Now(), time.Duration(float64(time.Second)/float64(t.TickHz)), t.CatchUpTicks)
		timer.Reset(time.Until(beat.due))
	}
}

func (l *Loop) synchronised(scene *c.Scene) {
	now := time.Since(l.start).Seconds()
	l.pacer.SetTickHz(float64(systems.LoopTuning.Of(scene.Tuning).TickHz))
	l.pacer.Tick(now)
	l.log.Tick(now)
}

// Frame holds the stage and calls read with the time to draw, in ticks. Call it once a frame.
func (l *Loop) Frame(read func(scene *c.Scene, ticks float64)) {
	l.stage.Hold(func(scene *c.Scene) {
		now := time.Since(l.start).Seconds()
		l.log.Frame(now)
		read(scene, l.pacer.Frame(now))
	})
}

// Send queues a command for the next tick.
func (l *Loop) Send(command c.Command) { l.game.Send(command) }

// Settled reports whether the last tick left nothing to generate.
func (l *Loop) Settled() bool { return l.settled.Load() }

// Stop carries out the commands that were sent, and ends the update thread.
func (l *Loop) Stop() {
	close(l.stop)
	<-l.stopped
}
