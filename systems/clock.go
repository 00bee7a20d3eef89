package systems

import (
	"nishiki/assets"
	c "nishiki/components"
)

// Loop is how the update thread keeps time.
type Loop struct {
	TickHz       float32 `range:"10,240" unit:"Hz"`
	CatchUpTicks int     `range:"0,100"`
}

// LoopTuning holds the tunables of tuning/loop.toml.
var LoopTuning = assets.Register[Loop]("loop")

// TickS is the length of a tick in seconds.
func (g *Game) TickS() float32 { return 1 / LoopTuning.Of(g.Tuning).TickHz }

var advanceClock = System{Name: "clock", Start: func(g *Game) func() {
	return func() {
		g.Clock.Ticks++
		g.Clock.Seconds += float64(g.TickS())
	}
}}

var _ = handle(handlePause)

func handlePause(g *Game, pause c.Pause) { g.Clock.Paused = pause.On }

var _ = handle(handleStep)

// handleStep pauses the garden. takeCommands has counted the step.
func handleStep(g *Game, _ c.Step) { g.Clock.Paused = true }

// isPaused reports whether the garden's time stands still in this tick.
func (g *Game) isPaused() bool { return g.Clock.Paused && !g.stepping }
