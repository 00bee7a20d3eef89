package systems

import (
	"reflect"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/origin"
	"nishiki/internal/lib/profile"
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
	// A system with one of these has no step in the tick.
	view *view
	hear func(*Game, any)

	trusted bool         // see Trusted
	only    reflect.Type // of the events that it hears, or nil for all

	// gives and first are those of Extend. first is nil for an entity that the system passes over.
	gives c.Component
	first func(*Game, c.ID) any
}

// Gives is the component that a system made by Extend gives out. For any other it is nil.
func (s System) Gives() c.Component { return s.gives }

// running is a system in one game.
type running struct {
	System
	tick    func()
	run     func() // tick, with all that goes with a mod's
	off     bool
	queries []*c.Query    // of a mod's system, which are refreshed for it
	step    *profile.Step // what the panels show of it
	doing   string        // for the message if it panics
}

func (r *running) setOff(off bool) {
	r.off = off
	r.step.Off.Store(off)
}

func (g *Game) start(system System) {
	r := &running{System: system, step: g.setup.Lane.Step(system.Name), doing: "its system " + system.Name}
	r.setOff(false) // the panels may still show it as it was in the garden before
	r.step.Mod.Store(&r.mod)
	var err error
	r.queries = ecs.QueriesMadeBy(g.World, func() {
		err = origin.Guard(system.mod, "the start of "+r.doing, func() { r.tick = system.Start(g) })
	})
	r.run = r.tick
	if system.mod != origin.Game {
		r.run = func() { g.runForMod(r) }
	}
	switch {
	case err != nil:
		g.fail(r, err)
	case r.tick != nil:
		g.running = append(g.running, r)
	case r.view != nil || r.hear != nil:
		g.onDemand = append(g.onDemand, r)
	}
}

func (g *Game) find(system string) *running {
	for _, list := range [...][]*running{g.running, g.onDemand} {
		if at := slices.IndexFunc(list, func(r *running) bool { return r.Name == system }); at >= 0 {
			return list[at]
		}
	}
	return nil
}

// isDue reports whether a system runs in this tick.
func (g *Game) isDue(system *running) bool {
	switch {
	case system.off:
		return false
	case system.WhilePaused && system.mod == origin.Game:
		return true
	default:
		// A garden's time begins when it is stocked, and no mod has to reckon with a garden before that.
		return (system.WhilePaused || !g.isPaused()) && !isFounding(g)
	}
}

func (g *Game) run(system *running) {
	if len(g.unchecked) > 0 && g.unchecked[0].mod != system.mod {
		g.doChore(g.chores.checks)
	}
	g.steps++
	ecs.Visited(g.World)
	g.timed(system.step, system.run)
	if visited := ecs.Visited(g.World); visited >= 0 {
		system.step.Entities.Store(int64(visited))
	}
	if len(g.events) > 0 {
		g.doChore(g.chores.events)
	}
}

func (g *Game) runForMod(system *running) {
	if !system.trusted {
		g.unchecked = append(g.unchecked, system)
	}
	for _, query := range system.queries {
		query.Refresh()
	}
	if err := origin.Guard(system.mod, system.doing, system.tick); err != nil {
		g.fail(system, err)
	}
}

// fail switches off a mod's system that has panicked.
func (g *Game) fail(system *running, err error) {
	system.setOff(true)
	g.complain(system.Name, assets.Say("pond.switched_off", assets.Complaint(err)))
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
