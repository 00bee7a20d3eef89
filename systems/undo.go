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
	land     *terrain.Map // before a stroke; nil for any other step
	undo     func()
	told     string // the key of a phrase that says what was undone, where that cannot be seen
	releases int    // made before it
}

// sharedHistory has the oldest step first.
var sharedHistory = ecs.NewResource[[]edit](nil)

func recordEdit(g *Game, e edit) {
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

var _ = handle(undoEdit)

func undoEdit(g *Game, _ c.Restore) {
	history := sharedHistory.Of(g.World)
	if len(*history) == 0 {
		return
	}
	last := (*history)[len(*history)-1]
	*history = slices.Delete(*history, len(*history)-1, len(*history))
	if last.land != nil {
		c.Terrains.Get(g.World, c.Garden).Map = last.land
	} else {
		last.undo()
		if last.told != "" {
			tell(g, assets.NewMessage(last.told))
		}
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
