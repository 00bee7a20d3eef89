package systems

import (
	"slices"
	"time"

	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/ecs"
)

// unseenLimit bounds the events that wait on a stage that no frame visits.
const unseenLimit = 256

// stagePatience is far longer than the game's own frames hold the stage. A mod's Stance or card property may take
// longer. The snapshot is then left to a later tick, so that only the picture is slow.
const stagePatience = 20 * time.Millisecond

var takeSnapshot = System{Name: "snapshot", WhilePaused: true, Start: func(g *Game) func() {
	mirror := ecs.NewMirror(g.World, g.setup.Stage.RenderWorld())
	var asked time.Duration
	var held bool
	synchronise := func(scene *snapshot.Scene) {
		g.setup.Lane.Waited(asked)
		held = true
		mirror.Copy()
		g.synced++
		scene.Tick, scene.Tuning = g.synced, g.Tuning
		scene.Ripples = newest(scene.Ripples, g.ripples)
		g.ripples = g.ripples[:0]
		scene.Notices = newest(scene.Notices, g.notices)
		g.notices = g.notices[:0]
		g.focus = scene.Focus
		g.asked, scene.Shown = scene.Asked, g.shown
		if g.setup.Synchronised != nil {
			g.setup.Synchronised(scene)
		}
	}
	return func() {
		if g.haste.unseen {
			return
		}
		asked, held = g.setup.Lane.Now(), false
		g.setup.Stage.HoldUnlessStuck(stagePatience, synchronise)
		if !held {
			g.setup.Lane.Waited(asked)
		}
	}
}}

func newest[T any](waiting, more []T) []T {
	waiting = append(waiting, more...)
	return slices.Delete(waiting, 0, max(0, len(waiting)-unseenLimit))
}
