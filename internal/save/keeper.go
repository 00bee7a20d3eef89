package save

import (
	"sync/atomic"
	"time"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/origin"
	"nishiki/systems"
)

const (
	// afterEdit is the least time between saves while the player is busy.
	afterEdit = 400 * time.Millisecond
	// whileIdle is the most.
	whileIdle = 30 * time.Second
	// afterFailure spares a full disk a try at every edit.
	afterFailure = 5 * time.Second
	// lookEvery is how often it looks whether another program has changed the save.
	lookEvery = 2 * time.Second
)

// Keeper saves a running game. The update thread only copies; a goroutine encodes and writes.
// Name, Rename, Dir, Counts and Unsaved are for any thread. Call the rest from the game's thread, or after that has ended.
type Keeper struct {
	garden    *Garden
	now       func() time.Time
	warn      func(string)
	name, dir atomic.Pointer[string]
	unsaved   atomic.Bool
	counts    [2]atomic.Int64

	game       *systems.Game
	koi, cards *c.Query
	saved      mark
	untouched  bool    // the garden is as it was loaded, and its folder needs no mending
	openedAtS  float64 // on the garden's clock
	savedAt    time.Time
	lookedAt   time.Time
	working    chan outcome // nil unless the goroutine has the garden
	disturbed  bool
	failure    error // of the last save
	noBackups  bool  // the player has been told that they fail
}

// mark changes whenever there is something to save soon.
type mark struct {
	edits, revision int64
	koi             int
	name            string
}

// Keep takes charge of a garden until Close. warn hears of trouble too, for the terminal.
func Keep(garden *Garden, now func() time.Time, warn func(string)) *Keeper {
	k := &Keeper{garden: garden, now: now, warn: warn}
	// Mods may change a garden as it opens, and the save must record them.
	k.untouched = garden.World != nil && garden.Trouble == "" && len(origin.CompiledMods())+len(origin.FolderMods()) == 0
	k.Rename(garden.Name())
	k.dir.Store(new(garden.Dir))
	return k
}

// Name is the garden's.
func (k *Keeper) Name() string { return *k.name.Load() }

// Rename names the garden from the next save on.
func (k *Keeper) Rename(name string) { k.name.Store(&name) }

// Dir is the garden's folder, which changes if the garden has to move.
func (k *Keeper) Dir() string { return *k.dir.Load() }

// Counts are the koi in the garden and the cards, as of the latest tick.
func (k *Keeper) Counts() (koi, cards int) { return int(k.counts[0].Load()), int(k.counts[1].Load()) }

// Unsaved reports whether the last try to save failed.
func (k *Keeper) Unsaved() bool { return k.unsaved.Load() }

func (k *Keeper) setFailure(err error) {
	k.failure = err
	k.unsaved.Store(err != nil)
}

// Join has a game that is about to start go on from the save, and be saved.
func (k *Keeper) Join(setup *systems.Setup) {
	setup.World = k.garden.World
	if setup.Schedule == nil {
		setup.Schedule = k.garden.Schedule()
	}
	setup.Schedule = append(setup.Schedule, systems.System{Name: "save", WhilePaused: true, Start: func(g *systems.Game) func() {
		k.game = g
		k.koi = g.World.Query(c.Has(c.Poses), c.Lacks(c.Passers))
		k.cards = g.World.Query(c.Has(c.Cards))
		k.saved, k.openedAtS = k.mark(), g.Clock.Seconds
		k.untouched = k.untouched && g.Edits() == 0
		return k.tick
	}})
}

func (k *Keeper) mark() mark {
	return mark{k.game.Edits(), c.Libraries.Get(k.game.World, c.Garden).Revision, len(k.koi.Refresh()), k.Name()}
}

func (k *Keeper) countCards() int { return len(k.cards.Refresh()) + k.garden.shelf.cards() }

func (k *Keeper) tick() {
	k.counts[0].Store(int64(len(k.koi.Refresh()))) // a little at each tick, in place of all at a save
	k.counts[1].Store(int64(k.countCards()))
	select {
	case done := <-k.working:
		k.report(done)
	default:
	}
	if k.working != nil {
		return
	}
	wait, now := whileIdle, k.now()
	if k.failure != nil {
		wait = afterFailure
	} else if k.disturbed || k.mark() != k.saved {
		wait = afterEdit
	}
	if now.Sub(k.savedAt) >= wait && k.hasNews() {
		k.startSave(false)
	} else if now.Sub(k.lookedAt) >= lookEvery && k.failure == nil {
		k.lookedAt = now
		k.start(k.garden.look)
	}
}

// hasNews reports whether there may be anything to save.
func (k *Keeper) hasNews() bool {
	if k.game == nil || c.Foundings.Get(k.game.World, c.Garden) != nil {
		return false // there is nothing yet that the seed would not make again
	}
	return !k.untouched || k.disturbed || k.mark() != k.saved || k.game.Clock.Seconds != k.openedAtS
}

func (k *Keeper) start(work func() outcome) {
	done := make(chan outcome, 1)
	k.working = done
	go func() { done <- work() }()
}

func (k *Keeper) startSave(leaving bool) {
	if err := k.garden.unshelveDirtyPages(); err != nil {
		k.report(outcome{tried: true, err: err})
		return
	}
	mark := k.mark()
	s := state{at: k.now(), name: mark.name, edited: mark != k.saved, koi: mark.koi, cards: k.countCards()}
	s.played = k.game.Clock.Seconds != k.openedAtS
	s.pages, s.lastID = ecs.Unsaved(k.game.World)
	k.saved = mark
	k.savedAt = s.at
	k.untouched = false
	k.start(func() outcome { return k.garden.keep(s, leaving) })
}

// Wait returns once no save is under way.
func (k *Keeper) Wait() {
	if k.working != nil {
		k.report(<-k.working)
	}
}

// SaveNow saves and backs up as for leaving the garden, and says why if that failed.
func (k *Keeper) SaveNow() error {
	k.Wait()
	if k.hasNews() {
		k.startSave(true)
		k.Wait()
	}
	return cause(k.failure)
}

// SaveElsewhere is for after a SaveNow that failed. It makes the garden one of its own in another folder.
func (k *Keeper) SaveElsewhere() error {
	k.Wait()
	if len(k.garden.unencoded) > 0 { // no folder would help
		return cause(k.failure)
	}
	if err := k.garden.move(); err != nil {
		return cause(err)
	}
	k.setFailure(nil)
	k.followMove("saves.rescued")
	return nil
}

// Close saves for the last time, and closes the garden.
func (k *Keeper) Close() error {
	defer k.garden.Close()
	if err := k.SaveNow(); err != nil {
		return assets.Refusal("refusals.save.not_saved", k.Dir(), err)
	}
	return nil
}

// Abandon closes the garden without saving.
func (k *Keeper) Abandon() {
	k.Wait()
	k.garden.Close()
}

func (k *Keeper) report(done outcome) {
	k.working, k.disturbed = nil, done.disturbed
	for _, news := range done.news {
		k.tell("", news)
	}
	if !done.tried {
		return
	}
	if done.moved {
		k.followMove("saves.replaced")
	}
	if done.err != nil && k.failure == nil {
		k.tell("save", assets.Say("saves.failing", assets.Explain(cause(done.err))))
	} else if done.err == nil && k.failure != nil {
		k.game.Notify(c.Notice{Text: assets.Say("saves.working"), Topic: "save"})
	}
	k.setFailure(done.err)
	if done.backupErr != nil && !k.noBackups {
		k.noBackups = true
		k.tell("backup", assets.Say("saves.no_backups", assets.Explain(cause(done.backupErr))))
	}
}

// followMove takes up the garden's new name and folder, and tells the player of them with a phrase.
func (k *Keeper) followMove(phrase string) {
	k.Rename(k.garden.Name())
	k.dir.Store(new(k.garden.Dir))
	k.tell("", assets.Say(phrase, k.Name(), k.Dir()))
}

func (k *Keeper) tell(topic, text string) {
	k.warn(text)
	k.game.Notify(c.Notice{Text: text, Grave: true, Topic: topic})
}
