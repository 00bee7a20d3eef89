package systems

import (
	"math"

	"nishiki/internal/lib/profile"
)

// Span calls work, and has the profiler time it as a part of the running system. Call it on the update thread.
func (g *Game) Span(name string, work func()) { g.setup.Lane.Part(name, work) }

// Count gives the profiler a number to plot, such as the length of a queue. It leaves out NaN and infinities.
// Call it on the update thread.
func (g *Game) Count(name string, value float64) {
	if !math.IsNaN(value) && !math.IsInf(value, 0) {
		g.setup.Lane.Count(name, value)
	}
}

// chore is work of a tick that is no system.
type chore struct {
	step *profile.Step
	work func()
}

// chores are timed too, so that the parts of a tick add up to it.
type chores struct{ events, checks, ticked chore }

func newChores(g *Game) chores {
	lane := g.setup.Lane
	return chores{
		events: chore{lane.Chore("(events)"), g.deliverEvents},
		checks: chore{lane.Chore("(checks after mods)"), g.checkModSystems},
		ticked: chore{lane.Chore("(recording)"), func() { g.setup.Ticked(g) }},
	}
}

// timed runs the next step of a tick.
func (g *Game) timed(step *profile.Step, work func()) {
	g.timedUntil = g.setup.Lane.Next(step, g.timedUntil, work)
}

func (g *Game) doChore(c chore) { g.timed(c.step, c.work) }
