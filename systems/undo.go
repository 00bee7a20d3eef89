package systems

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/terrain"
)

// mostEdits and historyCells bound what Restore keeps: fewer strokes in a very large garden.
const (
	mostEdits    = 200
	historyCells = 4 << 20
	leastStrokes = 4
)

// edit is one step that Restore can take back. The history is not saved.
type edit struct {
	// One of these three says how. Only the first two can be redone.
	land    *terrain.Map // the map before a stroke
	changes []change
	undo    func()

	sown     bool   // more plants of the same drag may join it
	told     string // the key of a phrase that says what was undone, where that cannot be seen
	releases int    // made before it
}

// sharedHistory has the oldest step first.
var sharedHistory = ecs.NewResource[[]edit](nil)

// sharedUndone has the steps that Redo can make again, the next one last. Any new step empties it.
var sharedUndone = ecs.NewResource[[]edit](nil)

func recordEdit(g *Game, e edit) {
	*sharedUndone.Of(g.World) = nil
	pushEdit(g, e)
}

// commit makes some changes as one step that can be undone, and reports whether any was made.
func commit(g *Game, changes ...change) bool {
	inverses := perform(g, changes...)
	if inverses != nil {
		recordEdit(g, edit{changes: inverses})
	}
	return inverses != nil
}

func pushEdit(g *Game, e edit) {
	history := sharedHistory.Of(g.World)
	e.releases = c.Streams.Get(g.World, c.Garden).Releases
	*history = append(*history, e)
	strokes, cells := 0, 0
	for i, old := range slices.Backward(*history) {
		if old.land != nil {
			strokes, cells = strokes+1, cells+len(old.land.Wet)
		}
		if len(*history)-i > mostEdits || strokes > leastStrokes && cells > historyCells {
			*history = slices.Delete(*history, 0, i+1)
			return
		}
	}
}

// undoable remembers a step, unless undo is nil.
func undoable(g *Game, told string, undo func()) {
	if undo != nil {
		recordEdit(g, edit{undo: undo, told: told})
	}
}

// undoableBy remembers a step that some changes take back. If one of its things is alive, undo does that instead.
func undoableBy(g *Game, told string, things []c.ID, changes []change, undo func()) {
	if len(changes) == 0 || slices.ContainsFunc(things, func(id c.ID) bool { return isAlive(g, id) }) {
		undoable(g, told, undo)
	} else {
		recordEdit(g, edit{changes: changes, told: told})
	}
}

// takeLast removes the last of some steps, which must not be empty.
func takeLast(steps *[]edit) edit {
	last := (*steps)[len(*steps)-1]
	*steps = slices.Delete(*steps, len(*steps)-1, len(*steps))
	return last
}

// revert takes a step back, and returns the step that takes that back in turn, if there is one.
func revert(g *Game, e edit) (inverse edit, exists bool) {
	inverse.told = e.told
	switch {
	case e.land != nil:
		land := c.Terrains.Get(g.World, c.Garden)
		inverse.land, land.Map = land.Map, e.land
	case e.changes != nil:
		inverse.changes = perform(g, e.changes...)
	default:
		e.undo()
	}
	return inverse, inverse.land != nil || inverse.changes != nil
}

var _ = handle(undoEdit)

func undoEdit(g *Game, _ c.Restore) {
	history := sharedHistory.Of(g.World)
	if len(*history) == 0 {
		return
	}
	last := takeLast(history)
	redo, exists := revert(g, last)
	if exists {
		undone := sharedUndone.Of(g.World)
		*undone = append(*undone, redo)
	}
	if last.told != "" {
		tell(g, assets.NewMessage(last.told))
	}
}

var _ = handle(handleRedo)

func handleRedo(g *Game, _ c.Redo) {
	undone := sharedUndone.Of(g.World)
	if len(*undone) == 0 {
		tell(g, assets.NewMessage("building.nothing_to_redo"))
		return
	}
	undo, exists := revert(g, takeLast(undone))
	if exists {
		pushEdit(g, undo)
	}
}

// Undo takes back whichever came last, a release or another step.
var _ = handle(handleUndo)

func handleUndo(g *Game, _ c.Undo) {
	history := sharedHistory.Of(g.World)
	release, _ := latestRelease(g)
	switch n := len(*history); {
	case n > 0 && (*history)[n-1].releases >= release:
		undoEdit(g, c.Restore{})
	case release > 0:
		undoRelease(g, c.Recall{})
	default:
		tell(g, assets.NewMessage("pond.undo.nothing"))
	}
}
