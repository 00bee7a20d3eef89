package play

import (
	"errors"
	"fmt"
	"time"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/crash"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/show"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/loop"
	"nishiki/internal/mod"
	"nishiki/internal/replay"
	"nishiki/internal/save"
	"nishiki/render"
	"nishiki/render/ui"
	"nishiki/systems"
)

// enter starts the game of a garden, with a view of its own. A nil garden is not saved.
func (w *window) enter(garden *save.Garden) (err error) {
	w.stage, w.heapResult = snapshot.NewStage(w.Tuning), nil
	w.paused, w.modsRunInPause = false, mod.RunsInPause()
	setup := systems.Setup{
		Seed:     w.Seed,
		Layout:   w.Garden.Layout,
		Koi:      w.Koi,
		Plants:   w.Plants,
		World:    w.World,
		Tuning:   w.Tuning,
		Pool:     w.pool,
		Stage:    w.stage,
		Schedule: w.schedule,
		Sound:    w.mixer.Post,
		Warn:     w.Warn,
		Failed:   w.mods.NoteFailure,
	}
	if w.Record != nil {
		w.recorder, w.Record = replay.Record(w.Record, &setup, garden), nil
	}
	if garden != nil {
		var log string
		log, w.unwatch = crash.Watch(garden.Dir, w.Version)
		if log != "" {
			w.warnAndTell(assets.Say("saves.crashed", log))
		}
		w.visited = append(w.visited, garden.Dir)
		w.keeper = save.Keep(garden, time.Now, w.Warn)
		w.keeper.Join(&setup)
		if w.WallClock != nil {
			setup.Schedule = append(setup.Schedule, watchCalendar(w.WallClock, garden.LastPlayed()))
		}
		if garden.Trouble != "" {
			w.warnAndTell(garden.Trouble)
		}
	}
	book, bookErr := challenge.Load(w.Files)
	ladder, ladderErr := show.Load(w.Files)
	// A save may have caught koi in the hand.
	first := []c.Command{c.Pause{On: w.Paused}, c.PutBack{}, c.ReloadChallenges{Book: book}, c.ReloadShows{Ladder: ladder}}
	w.loop = loop.Start(setup, w.profiler, w.PaceLog, first...)
	if err = errors.Join(bookErr, ladderErr); err != nil {
		return err
	}
	ladder.Activate()
	if w.renderer, err = render.New(w.Files, w.Tuning, w.pool.Patterns, w.profiler); err != nil {
		return err
	}
	if w.ui, err = ui.New(w.Files, w.renderer, w.pool.Patterns, w.send, w.mixer.Post); err != nil {
		return err
	}
	w.ui.Offer(mod.Actions())
	if w.FirstStart {
		w.ui.OfferOtherGardens(ui.NewGarden{Name: garden.Name(), Seed: w.Seed, Layout: w.Garden.Layout})
	}
	for _, trouble := range w.StartupProblems {
		w.warnAndTell(trouble)
	}
	w.ui.Host, w.StartupProblems = w, nil
	if w.Dev {
		w.panels = w.newPanels()
		w.ui.Overlay = w.panels.Draw
	}
	return w.reloader.start(w)
}

// leave stops the game, and saves it.
func (w *window) leave() (err error) {
	w.reloader.stop()
	if world := w.loop.Stop(); w.recorder != nil {
		if err = w.recorder.End(world); err != nil {
			err = fmt.Errorf("--record: %w", err)
		}
	}
	if w.keeper != nil {
		w.unwatch()
		err = errors.Join(err, w.closeGarden())
	}
	w.reloader = &reloader{}
	w.keeper = nil
	w.recorder = nil
	w.departure = nil
	return err
}
