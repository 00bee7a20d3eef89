package play

import (
	"time"

	c "nishiki/components"
	"nishiki/internal/loop"
	"nishiki/internal/save"
	"nishiki/procgen/challenge"
	"nishiki/render"
	"nishiki/render/ui"
	"nishiki/systems"
)

// enter starts the game of a garden, with a view of its own. A nil garden is not saved.
func (w *window) enter(garden *save.Garden) (err error) {
	w.stage, w.weighing = c.NewStage(w.Tuning), nil
	setup := systems.Setup{Seed: w.Seed, Koi: w.Koi, Plants: w.Plants, Tuning: w.Tuning, Pool: w.pool, Stage: w.stage, Schedule: w.schedule, Sound: w.mixer.Post}
	if garden != nil {
		w.keeper = save.Keep(garden, time.Now, w.Warn)
		if w.keeper.Join(&setup); garden.Trouble != "" {
			w.Warn(garden.Trouble)
			w.tell(c.Notice{Text: garden.Trouble, Grave: true})
		}
	}
	book, err := challenge.Load(w.Files)
	// A save may have caught koi in the hand.
	w.loop = loop.Start(setup, w.profiler, w.PaceLog, c.Pause{On: w.Paused}, c.PutBack{}, c.Rebind{Book: book})
	if err != nil {
		return err
	}
	if w.renderer, err = render.New(w.Files, w.Tuning, w.pool.Patterns, w.profiler); err != nil {
		return err
	}
	if w.ui, err = ui.New(w.Files, w.renderer, w.pool.Patterns, w.send, w.mixer.Post); err != nil {
		return err
	}
	w.ui.Host = w
	return w.reloader.start(w)
}

// leave stops the game, and saves it.
func (w *window) leave() (err error) {
	w.reloader.stop()
	if w.loop.Stop(); w.keeper != nil {
		err = w.keeper.Close()
	}
	w.reloader, w.keeper = &reloader{}, nil
	return err
}
