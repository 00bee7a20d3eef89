package save

import (
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/systems"
)

const (
	// afterEdit is the least time between saves while the player is busy.
	afterEdit = 400 * time.Millisecond
	// whileIdle is the most.
	whileIdle = 30 * time.Second
	// afterFailure spares a full disk a try at every edit.
	afterFailure = 5 * time.Second
)

// Keeper saves a running game. The update thread only copies; a goroutine encodes and writes.
type Keeper struct {
	garden *Garden
	now    func() time.Time
	warn   func(string)
	name   atomic.Pointer[string]
	counts [2]atomic.Int64

	game       *systems.Game
	koi, cards *c.Query
	saved      mark
	savedAt    time.Time
	writing    chan error // nil unless a save is under way
	failing    bool
}

// mark changes whenever there is something to save soon.
type mark struct {
	edits, revision int64
	name            string
}

// Keep takes charge of a garden until Close. warn hears of failures too, for the terminal.
func Keep(garden *Garden, now func() time.Time, warn func(string)) *Keeper {
	k := &Keeper{garden: garden, now: now, warn: warn}
	k.Rename(garden.Name())
	return k
}

// Name is the garden's. Any thread may call it, and Rename.
func (k *Keeper) Name() string { return *k.name.Load() }

// Rename names the garden from the next save on.
func (k *Keeper) Rename(name string) { k.name.Store(&name) }

// Counts are the koi in the garden and the cards, as of the latest tick. Any thread may call it.
func (k *Keeper) Counts() (koi, cards int) { return int(k.counts[0].Load()), int(k.counts[1].Load()) }

// Join has a game that is about to start go on from the save, and be saved.
func (k *Keeper) Join(setup *systems.Setup) {
	if setup.World = k.garden.World; setup.Schedule == nil {
		setup.Schedule = systems.Schedule()
	}
	setup.Schedule = append(setup.Schedule, systems.System{Name: "save", WhilePaused: true, Start: func(g *systems.Game) func() {
		k.game, k.koi, k.cards = g, g.World.Query(c.Has(c.Poses), c.Lacks(c.Passers)), g.World.Query(c.Has(c.Cards))
		return k.tick
	}})
}

func (k *Keeper) mark() mark {
	return mark{k.game.Edits(), c.Libraries.Get(k.game.World, c.Garden).Revision, k.Name()}
}

func (k *Keeper) tick() {
	k.counts[0].Store(int64(len(k.koi.Refresh()))) // a little at each tick, in place of all at a save
	k.counts[1].Store(int64(len(k.cards.Refresh())))
	select {
	case err := <-k.writing:
		k.report(err)
	default:
	}
	wait := whileIdle
	if k.failing {
		wait = afterFailure
	} else if k.mark() != k.saved {
		wait = afterEdit
	}
	if k.writing == nil && k.now().Sub(k.savedAt) >= wait {
		k.start()
	}
}

func (k *Keeper) start() {
	if c.Foundings.Get(k.game.World, c.Garden) != nil {
		return // there is nothing yet that the seed would not make again
	}
	state := State{At: k.now(), Name: k.Name(), koi: len(k.koi.Refresh()), cards: len(k.cards.Refresh())}
	state.pages, state.lastID = k.game.World.Unsaved()
	done := make(chan error, 1)
	k.saved, k.savedAt, k.writing = k.mark(), state.At, done
	go func() { done <- k.garden.Save(state) }()
}

func (k *Keeper) report(err error) {
	if err != nil && !k.failing {
		text := assets.Say("saves.failing", cause(err).Error())
		k.warn(text)
		k.game.Notify(c.Notice{Text: text, Grave: true, Topic: "save"})
	} else if err == nil && k.failing {
		k.game.Notify(c.Notice{Text: assets.Say("saves.working"), Topic: "save"})
	}
	k.writing, k.failing = nil, err != nil
}

// Wait returns once no save is under way. Call it, and Close, from the game's thread or after that has ended.
func (k *Keeper) Wait() {
	if k.writing != nil {
		k.report(<-k.writing)
	}
}

// Close saves for the last time, and closes the garden.
func (k *Keeper) Close() (err error) {
	if k.Wait(); k.game != nil {
		k.start()
	}
	if k.writing != nil {
		err = <-k.writing
	}
	if err = errors.Join(err, k.garden.Close()); err != nil {
		return fmt.Errorf("the garden in %s was not saved: %w", k.garden.Dir, cause(err))
	}
	return nil
}
