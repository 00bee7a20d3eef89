// Package systems is the simulation: a system to a file, and the schedule that runs them once a tick.
//
// The same seed and commands give the same state whatever the core count or the workers' timing. So no system
// reads a wall clock, a map's order, a global random source or a components.Generated.
package systems

import (
	"math/rand/v2"

	"nishiki/archetypes"
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/names"
	"nishiki/internal/lib/origin"
	"nishiki/internal/lib/profile"
	"nishiki/procgen"
	"nishiki/procgen/terrain"
)

// System is one step of a tick.
type System struct {
	Name string
	// WhilePaused systems go on when the garden's time stands still.
	WhilePaused bool
	// Start makes the system's queries, and returns what it does each tick.
	Start func(*Game) func()
	// After and Before name the systems that a mod's must follow and precede. With neither it runs once the koi have moved.
	After, Before []string

	mod string // empty for the game's own
}

// Setup is what a new game needs.
type Setup struct {
	Seed   uint64
	Koi    int
	Plants int // 0 for as many as suit the garden
	// World is a saved garden to go on with, in place of a new one from Seed and Koi. It may be nil.
	World  *c.World
	Tuning *assets.Tuning
	Pool   *procgen.Pool
	Stage  *c.Stage
	// Schedule is nil for the usual systems.
	Schedule []System
	// Replaying has Send do nothing, because a recording holds every command, whoever sent it.
	Replaying bool

	// The rest may be nil.
	Lane         *profile.Lane
	Sound        func(c.Sound)
	Warn         func(string)      // hears of a mod's failure, absence or change
	Failed       func(string)      // hears only of a mod's failure
	Journal      func([]c.Command) // told before each tick what has been sent for it
	Synchronised func(*c.Scene)    // called by each snapshot while it holds the stage
}

// Game is a garden and the systems that run it. Apart from Send and Input, one thread uses it.
type Game struct {
	World  *c.World
	Tuning *assets.Tuning
	Clock  *c.Clock
	// Rand draws from the garden's saved chance.
	Rand *rand.Rand
	// Shore is nil for the first few ticks.
	Shore *terrain.Shore

	setup     Setup
	running   []running
	inbox     inbox
	crowd     crowd
	flying    *c.Query
	passing   *c.Query
	ground    ground
	deck      deck
	history   []edit
	headcount headcount
	mender    mender
	unchecked []*running // the systems of one mod that have run since the last check

	fingerprints fingerprints

	ripples []c.Ripple
	notices []c.Notice
	focus   c.Focus
	ticks   int64 // begun, also in a pause
	synced  int64 // snapshots taken
	edits   int64 // commands applied that may have changed what the player has
	backlog int   // entities that waited for procgen in the last tick
}

type running struct {
	System
	tick  func()
	step  *profile.Step
	doing string // for the message if it panics
}

// New starts a game. A new garden is quick to make: the first ticks have the workers fill it.
func New(setup Setup) *Game {
	g := &Game{World: setup.World, Tuning: setup.Tuning, setup: setup}
	if g.World == nil {
		g.World = c.NewWorld()
		archetypes.Garden(g.World, c.Founding{Seed: setup.Seed, Koi: setup.Koi, Plants: setup.Plants})
	}
	g.Clock = c.Clocks.Get(g.World, c.Garden)
	g.Rand = rand.New(c.Chances.Get(g.World, c.Garden))
	if flaw := g.mendScenery(); flaw != "" { // the shore is about to be made from the items
		g.warn("mended", assets.Say("mods.mended_nameless", flaw))
	}
	g.tellReconciled(c.Reconcile(g.World))
	g.restoreCommands()
	if setup.Schedule == nil {
		setup.Schedule = Schedule()
	}
	for _, system := range setup.Schedule {
		step := setup.Lane.Step(system.Name)
		step.Off.Store(false) // in the garden before, it may have been
		step.Mod.Store(&system.mod)
		r := running{System: system, step: step, doing: "its system " + system.Name}
		if err := origin.Guard(system.mod, "the start of its system "+system.Name, func() { r.tick = system.Start(g) }); err != nil {
			g.fail(step, err)
		} else if r.tick != nil {
			g.running = append(g.running, r)
		}
	}
	g.checkMod("")
	g.inbox.markStarted()
	return g
}

// Tick runs every system once.
func (g *Game) Tick() {
	defer g.setup.Lane.Begin(profile.TickSpan).End()
	g.ticks, g.backlog = g.ticks+1, 0
	g.takeCommands()
	for n := range g.running {
		system := &g.running[n]
		// A garden's time begins when it is stocked, and no mod has to reckon with a garden before that.
		if !system.step.Off.Load() && (system.WhilePaused || !g.Clock.Paused) && (system.WhilePaused && system.mod == "" || !g.founding()) {
			if len(g.unchecked) > 0 && g.unchecked[0].mod != system.mod {
				g.checkModSystems()
			}
			g.World.Visited()
			g.run(system)
			if visited := g.World.Visited(); visited >= 0 {
				system.step.Entities.Store(int64(visited))
			}
		}
	}
	if len(g.unchecked) > 0 {
		g.checkModSystems()
	}
}

func (g *Game) run(system *running) {
	if system.mod == "" {
		g.setup.Lane.Do(system.Name, system.tick)
		return
	}
	g.unchecked = append(g.unchecked, system)
	if err := origin.Guard(system.mod, system.doing, func() { g.setup.Lane.Do(system.Name, system.tick) }); err != nil {
		g.fail(system.step, err)
	}
}

// fail switches off a mod's system that has panicked.
func (g *Game) fail(step *profile.Step, err error) {
	step.Off.Store(true)
	g.complain(step.Name, assets.Say("pond.switched_off", names.Sentence(err)))
}

// complain tells the player and the terminal of a mod's failure.
func (g *Game) complain(topic, text string) {
	g.warn(topic, text)
	if g.setup.Failed != nil {
		g.setup.Failed(text)
	}
}

// warn tells the player and the terminal something about a mod.
func (g *Game) warn(topic, text string) {
	g.edits++ // the garden may have been mended, or have noted that the player was told
	g.Notify(c.Notice{Text: text, Grave: true, Topic: "mod " + topic})
	if g.setup.Warn != nil {
		g.setup.Warn(text)
	}
}

// Settled reports whether the last tick left nothing to generate.
func (g *Game) Settled() bool {
	return g.backlog == 0 && !g.founding() && c.Terrains.Get(g.World, c.Garden).ShoreDueIn == 0
}

// Settle ticks until nothing is left to generate, waiting for the workers each time. The garden's time stands
// still meanwhile, so the outcome does not depend on them.
func (g *Game) Settle() {
	paused := g.Clock.Paused
	g.inbox.settling = true
	g.Input(c.Pause{On: true})
	for g.Tick(); !g.Settled(); g.Tick() {
		g.setup.Pool.Wait()
	}
	g.inbox.settling = false
	g.inbox.addFirst(queued{c.Pause{On: paused}, fromSend})
}

func (g *Game) founding() bool { return c.Foundings.Get(g.World, c.Garden) != nil }

// Sound posts an event to the mixer.
func (g *Game) Sound(s c.Sound) {
	if g.setup.Sound != nil {
		s.Sky = *c.Skies.Get(g.World, c.Garden)
		g.setup.Sound(s)
	}
}

// Ripple disturbs the water that frames draw.
func (g *Game) Ripple(r c.Ripple) { g.ripples = append(g.ripples, r) }

// Edits counts the commands that may have changed something worth saving.
func (g *Game) Edits() int64 { return g.edits }

// Notify tells the player something.
func (g *Game) Notify(n c.Notice) { g.notices = append(g.notices, n) }
