package systems

import (
	"maps"

	c "nishiki/components"
)

// hurriedSoundGapS is the least real time between two sounds of one kind while time is sped up. Lasting ones outlive it.
const hurriedSoundGapS = 0.5

// haste is what speeding up needs. None of it is saved, and no rule reads it.
type haste struct {
	unseen bool               // this tick takes no snapshot
	heard  map[soundKey]int64 // the snapshot at which each was last let through
}

type soundKey struct {
	event string
	from  c.ID
}

var _ = handle(handleSetSpeed)

func handleSetSpeed(g *Game, set c.SetSpeed) {
	var speed c.Speed
	if was := c.Speeds.Get(g.World, c.Garden); was != nil {
		speed = *was
	}
	speed.Times = min(max(set.Times, 1), c.MostSpeed)
	c.Speeds.Set(g.World, c.Garden, speed)
	g.haste.heard = map[soundKey]int64{}
}

// Speed is how many ticks should run in the time of one. It is 1 while the garden's time stands still.
func (g *Game) Speed() int {
	speed := c.Speeds.Get(g.World, c.Garden)
	if speed == nil || g.Clock.Paused || isFounding(g) {
		return 1
	}
	return speed.Times
}

// TickUnseen is Tick without the snapshot. Frames then glide over it, from the snapshot before to the one after.
func (g *Game) TickUnseen() {
	before := *g.Clock
	g.haste.unseen = true
	g.Tick()
	g.haste.unseen = false
	if speed := c.Speeds.Edit(g.World, c.Garden); speed != nil {
		speed.GainedTicks += g.Clock.Ticks - before.Ticks
		speed.GainedS += g.Clock.Seconds - before.Seconds
	}
}

// letsThrough keeps sounds from piling up while time is sped up.
func (g *Game) letsThrough(s c.Sound) bool {
	if g.Speed() == 1 {
		return true
	}
	gap := int64(hurriedSoundGapS / g.TickS())
	maps.DeleteFunc(g.haste.heard, func(_ soundKey, at int64) bool { return g.synced-at >= gap })
	key := soundKey{s.Event, s.From}
	if _, lately := g.haste.heard[key]; lately {
		return false
	}
	g.haste.heard[key] = g.synced
	return true
}
