package systems

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/names"
	"nishiki/internal/lib/origin"
	"nishiki/internal/lib/scalar"
)

// view is what a Panel or a Screen shows.
type view struct {
	kind c.CardKind // empty for a screen
	rows func(*Game, c.ID) []c.Row
}

// Panel adds rows to the panel of each koi, plant or guest of a kind. Put it in Mod.Systems.
//
// rows runs on the update thread, some times a second while such a panel is open, and also in a pause. It may read
// any component. It must change nothing, because a replay has no panels. If it panics it is switched off, as a system is.
func Panel(name string, kind c.CardKind, rows func(g *Game, thing c.ID) []c.Row) System {
	return System{Name: name, Start: startNothing, view: &view{kind, rows}}
}

// Screen is a sheet of rows, which an Action with its name as Screen opens. Put it in Mod.Systems. rows runs as a Panel's does.
func Screen(name string, rows func(*Game) []c.Row) System {
	return System{Name: name, Start: startNothing, view: &view{rows: func(g *Game, _ c.ID) []c.Row { return rows(g) }}}
}

// IsScreen reports whether Screen made the system.
func (s System) IsScreen() bool { return s.view != nil && s.view.kind == "" }

// startNothing is the Start of a system that has no step in the tick.
func startNothing(*Game) func() { return nil }

// PanelRows is what all mods add to a thing's panel.
func (g *Game) PanelRows(thing c.ID) (rows []c.Row) {
	kind := c.KindOf(g.World, thing)
	for _, system := range g.onDemand {
		if kind != "" && system.view != nil && system.view.kind == kind {
			rows = append(rows, g.rowsOf(system, thing)...)
		}
	}
	return rows
}

// ScreenRows is what the Screen of some name shows.
func (g *Game) ScreenRows(name string) []c.Row {
	system := g.find(name)
	if system == nil || !system.IsScreen() {
		return nil
	}
	rows := g.rowsOf(system, c.Nobody)
	if system.off {
		return []c.Row{c.TextRow(assets.Say("mod_rows.switched_off", system.mod))}
	}
	return rows
}

// rowsOf keeps the garden's random source and its events from the mod, so that looking cannot change a replay by those.
func (g *Game) rowsOf(system *running, thing c.ID) (rows []c.Row) {
	if system.off || isFounding(g) {
		return nil
	}
	random, events := g.Rand, g.events
	g.Rand, g.events = rand.New(rand.NewPCG(uint64(thing), 0)), nil
	g.steps++
	err := origin.Guard(system.mod, system.doing, func() {
		g.setup.Lane.Do(system.Name, func() { rows = fitRows(g, system.view.rows(g, thing)) })
	})
	g.Rand, g.events = random, events
	if err != nil {
		g.fail(system, err)
	}
	return rows
}

// fitRows makes a copy of a mod's rows that is safe to draw on another thread.
func fitRows(g *Game, given []c.Row) (rows []c.Row) {
	for _, row := range given[:min(len(given), c.MostRows)] {
		if row.Kind > c.AsButton {
			panic(fmt.Sprintf("there is no kind of row %d", row.Kind))
		}
		if row.Kind == c.AsLink {
			row = fitLink(g, row)
		}
		if row.Command != nil {
			row.Command = copyOf(row.Command, handlerOf(row.Command).mod != origin.Game)
		}
		if !(row.Share > 0) { // also NaN
			row.Share = 0
		}
		row.Share = scalar.Clamp(row.Share, 0, 1)
		row.Label, row.Value, row.Tip = fitWords(row.Label), fitWords(row.Value), fitWords(row.Tip)
		rows = append(rows, row)
	}
	return rows
}

// fitLink names a link after its thing. One that can lead nowhere becomes plain words.
func fitLink(g *Game, row c.Row) c.Row {
	thing, known := c.ThingOf(g.World, row.Thing)
	switch {
	case row.Label != "":
	case known:
		row.Label = thing.Called()
	default:
		row.Label = assets.Say("mod_rows.gone")
	}
	hasPanel := thing.Kind == c.KoiCard || thing.Kind == c.PlantCard || thing.IsGuest()
	if !known || !hasPanel && ecs.Peek(c.Cards, g.World, row.Thing) == nil {
		row.Kind = c.AsValue
	}
	return row
}

func fitWords(words string) string {
	const mostBytes = 2000
	words = strings.ToValidUTF8(words[:min(len(words), mostBytes)], "")
	return names.Printable(strings.Join(strings.Fields(words), " "))
}

// refreshTicks is how often rows that are in view are made again.
const refreshTicks = 8

// showViews makes the rows that frames have asked for.
var showViews = System{Name: "nishiki.views", WhilePaused: true, Start: func(g *Game) func() {
	var madeAt, edits int64
	return func() {
		stale := g.asked != g.shown.Asked || g.edits != edits || g.ticks >= madeAt+refreshTicks
		if !stale || g.haste.unseen || len(g.onDemand) == 0 {
			return
		}
		madeAt, edits = g.ticks, g.edits
		g.shown = snapshot.Shown{Asked: g.asked, PanelRows: g.PanelRows(g.asked.Panel), ScreenRows: g.ScreenRows(g.asked.Screen)}
	}
}}
