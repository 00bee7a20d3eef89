package components

// Speeds is on the Garden once its time has been sped up. It belongs to one sitting, and no rule may read it.
var Speeds = register[Speed]("nishiki.speed", Spec{Snapshot: EveryTick})

// MostSpeed bounds Speed.Times.
const MostSpeed = 100

// Speed is how fast the garden's time is asked to pass.
type Speed struct {
	Times int // the ticks that are run in the time of one
	// GainedTicks and GainedS are how far that has put the Clock ahead. Wind and water leave them out, and so stay calm.
	GainedTicks int64
	GainedS     float64
}

// SetSpeed has the window run the same ticks some times as often, or as often as the machine can.
type SetSpeed struct{ Times int }

// CommandName is "nishiki.set_speed".
func (SetSpeed) CommandName() string { return "nishiki.set_speed" }
