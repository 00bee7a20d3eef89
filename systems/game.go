// Package systems is the simulation: the rules of the game, by topic, and the schedule that runs them once a tick.
// Begin with schedule.go.
//
// The same seed and commands give the same state whatever the core count or the workers' timing. So no system
// reads a wall clock, a map's order, a global random source or a components.Generated.
package systems

import (
	"math/rand/v2"
	"time"

	"nishiki/archetypes"
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/moddata"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/profile"
	"nishiki/procgen"
	"nishiki/procgen/planting"
	"nishiki/procgen/terrain"
)

// Setup is what a new game needs. It is for the application: a mod's tests use nishiki.NewGarden.
type Setup struct {
	Seed   uint64
	Layout planting.Layout
	Koi    int
	Plants int // 0 for as many as suit the garden
	// World is a saved garden to go on with, in place of a new one from Seed and Koi. It may be nil.
	World  *c.World
	Tuning *assets.Tuning
	Pool   *procgen.Pool
	Stage  *snapshot.Stage
	// Schedule is nil for the usual systems.
	Schedule []System
	// Unattended is for a new garden with no player, such as a test's. Its koi spawn without waiting for one to pair two.
	Unattended bool
	// Replaying has Send do nothing, because a recording holds every command, whoever sent it.
	Replaying bool

	// The rest may be nil.
	Lane         *profile.Lane
	Sound        func(c.Sound)
	Warn         func(string)          // hears of a mod's failure, absence or change
	Failed       func(string)          // hears only of a mod's failure
	Journal      func([]c.Command)     // told before each tick what has been sent for it
	Ticked       func(*Game)           // called at the end of each tick; it must change nothing
	Synchronised func(*snapshot.Scene) // called by each snapshot while it holds the stage
}

// Game is a garden and the systems that run it. Apart from Send and Input, one thread uses it.
type Game struct {
	World  *c.World
	Tuning *assets.Tuning
	Clock  *c.Clock
	// Rand is the deterministic random source. Its state is saved.
	Rand *rand.Rand
	// Shore is nil for the first few ticks.
	Shore *terrain.Shore

	setup     Setup
	running   []*running
	onDemand  []*running // mods' listeners, panels and screens
	unchecked []*running // the systems of one mod that have run since the last check
	inbox     inbox
	events    []any                    // emitted, and not yet delivered
	renewals  map[c.Component]*renewal // by the input of each generator

	chores     chores
	wholeTick  *profile.Step
	timedUntil time.Duration // when the last step of this tick ended

	stepsDue int  // ticks that Step commands have asked for
	stepping bool // this tick is one of those

	haste   haste
	ripples []c.Ripple
	notices []c.Notice
	focus   snapshot.Focus
	asked   snapshot.Asked
	shown   snapshot.Shown
	steps   int64 // systems, commands and subscribers begun
	ticks   int64 // begun, also in a pause
	synced  int64 // snapshots taken
	edits   int64 // commands applied that may have changed what the player has
	backlog int   // entities that waited for procgen in the last tick
}

// New starts a game. A new garden is quick to make: the first ticks have the workers fill it.
func New(setup Setup) *Game {
	g := &Game{World: setup.World, Tuning: setup.Tuning, setup: setup, renewals: map[c.Component]*renewal{}}
	if g.World == nil {
		g.World = ecs.NewWorld()
		archetypes.Garden(g.World, c.Founding{Seed: setup.Seed, Layout: setup.Layout, Koi: setup.Koi, Plants: setup.Plants})
		if !setup.Unattended {
			c.AwaitsPairing.Set(g.World, c.Garden, true)
		}
	}
	g.chores, g.wholeTick = newChores(g), setup.Lane.Step(profile.TickSpan)
	g.Clock = c.Clocks.Get(g.World, c.Garden)
	g.Rand = rand.New(c.RNG.Get(g.World, c.Garden))
	openJournal(g)
	indexNames(g)
	if flaw := mendScenery(g); flaw != "" { // the shore is about to be made from the items
		g.warn("mended", assets.Say("mods.mended_nameless", flaw))
	}
	moddata.SetFirstValues(g.World, firstValues(g, Schedule()))
	tellReconciled(g, moddata.Reconcile(g.World, guestKinds(g.World)))
	tellOfChangedGrowth(g)
	g.restoreCommands()
	if setup.Schedule == nil {
		setup.Schedule = Schedule()
	}
	for _, system := range setup.Schedule {
		g.start(system)
	}
	g.checkMod("")
	g.inbox.markStarted()
	return g
}

// Tick runs every system once.
func (g *Game) Tick() {
	began := g.setup.Lane.BeginTick()
	g.timedUntil = began
	g.ticks, g.backlog = g.ticks+1, 0
	g.takeCommands()
	for _, system := range g.running {
		if g.isDue(system) {
			g.run(system)
		}
	}
	if len(g.unchecked) > 0 {
		g.doChore(g.chores.checks)
	}
	if g.setup.Ticked != nil {
		g.doChore(g.chores.ticked)
	}
	g.stepping = false
	g.setup.Lane.EndTick(g.wholeTick, began, g.timedUntil, g.Clock.Ticks)
}

// Settled reports whether the last tick left nothing to generate.
func (g *Game) Settled() bool {
	return g.backlog == 0 && !isFounding(g) && c.Terrains.Get(g.World, c.Garden).ShoreDueIn == 0
}

// Settle ticks until nothing is left to generate, waiting for the workers each time. The garden's time stands
// still meanwhile, so the outcome does not depend on them.
func (g *Game) Settle() { SettleAndCall(g, func() {}) }

// SettleAndCall is Settle, with a call after each wait for the workers.
func SettleAndCall(g *Game, waited func()) {
	paused := g.Clock.Paused
	g.inbox.settling = true
	g.Input(c.Pause{On: true})
	g.Tick()
	for ; !g.Settled(); g.Tick() {
		g.setup.Pool.Wait()
		waited()
	}
	g.inbox.settling = false
	g.inbox.addFirst(queued{c.Pause{On: paused}, fromSend})
}

func isFounding(g *Game) bool { return ecs.Peek(c.Foundings, g.World, c.Garden) != nil }

// Sound posts an event to the mixer.
func (g *Game) Sound(s c.Sound) {
	if g.setup.Sound != nil && g.letsThrough(s) {
		s.Sky = *c.Skies.Get(g.World, c.Garden)
		g.setup.Sound(s)
	}
}

// Ripple disturbs the water that frames draw.
func (g *Game) Ripple(r c.Ripple) {
	if !g.haste.unseen || r.Droplets > 0 { // the water keeps its pace, so it is spared the small ones of the extra ticks
		g.ripples = append(g.ripples, r)
	}
}

// Edits counts the commands that may have changed something worth saving.
func (g *Game) Edits() int64 { return g.edits }

// Notify tells the player something. The journal keeps a notice that has a Koi or a Screen, or is Festive.
func (g *Game) Notify(n c.Notice) {
	g.notices = append(g.notices, n)
	addToJournal(g, n)
}
