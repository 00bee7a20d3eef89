package systems

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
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

func (g *Game) remember(e edit) {
	e.releases = c.Streams.Get(g.World, c.Garden).Releases
	g.history = append(g.history, e)
	strokes, cells := 0, 0
	for i, old := range slices.Backward(g.history) {
		if old.land != nil {
			strokes, cells = strokes+1, cells+len(old.land.Wet)
		}
		if len(g.history)-i > mostEdits || strokes > leastStrokes && cells > historyCells {
			g.history = slices.Delete(g.history, 0, i+1)
			return
		}
	}
}

// undoable remembers a step, unless undo is nil.
func (g *Game) undoable(told string, undo func()) {
	if undo != nil {
		g.remember(edit{undo: undo, told: told})
	}
}

var _ = Handle((*Game).restore)

func (g *Game) restore(c.Restore) {
	if len(g.history) == 0 {
		return
	}
	last := g.history[len(g.history)-1]
	g.history = slices.Delete(g.history, len(g.history)-1, len(g.history))
	if last.land != nil {
		c.Terrains.Get(g.World, c.Garden).Map = last.land
	} else if last.undo(); last.told != "" {
		g.Notify(c.Notice{Text: assets.Say(last.told)})
	}
}

// Undo takes back whichever came last, a release or another step.
var _ = Handle(func(g *Game, _ c.Undo) {
	release, _ := g.latestRelease()
	switch n := len(g.history); {
	case n > 0 && g.history[n-1].releases >= release:
		g.restore(c.Restore{})
	case release > 0:
		g.recall(c.Recall{})
	default:
		g.Notify(c.Notice{Text: assets.Say("pond.undo.nothing")})
	}
})
