package systems

import (
	"cmp"
	"math"
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/scalar"
)

// This file adds things to the garden and moves them. restyling.go changes and removes them.

var (
	_ = handle(handleFurnish)
	_ = handle(handleDrawAlong)
	_ = handle(handleMove)
	_ = handle(handleMoveAll)
	_ = handle(handleDuplicate)
)

func isFinite(x float32) bool { return scalar.Abs(x) < math.MaxFloat32 }

// chosenThing is what the catalogue gives. It tells the player of a species that is locked.
func chosenThing(g *Game, choice c.Choice) (thing c.Thing, given bool) {
	if isFounding(g) || !isFinite(choice.Size) {
		return c.Thing{}, false
	}
	thing = choice.Thing()
	species, listed := c.SpeciesOf(&thing)
	if !listed || species != choice.Species {
		return c.Thing{}, false
	}
	if !c.Unlocked(g.World, &thing) {
		tell(g, assets.NewMessage("building.locked", thingName(thing)))
		return c.Thing{}, false
	}
	return thing, true
}

func handleFurnish(g *Game, f c.Furnish) {
	thing, given := chosenThing(g, f.Choice)
	if !given || !isFinite(f.At.Turn) {
		return
	}
	var why *assets.Message
	f.At.At, why = siteOf(g, &thing, f.At.At)
	why = cmp.Or(why, overSceneryLimit(g, thing))
	if why != nil {
		tell(g, why)
		return
	}
	inverses := perform(g, creating(thing, standing{Placement: f.At}, c.Nobody))
	if inverses == nil {
		return
	}
	setDown(g, f.At.At)
	history := *sharedHistory.Of(g.World)
	if last := len(history) - 1; f.Continues && last >= 0 && history[last].sown {
		history[last].changes = append(history[last].changes, inverses...)
		return
	}
	recordEdit(g, edit{changes: inverses, sown: true})
}

func handleDrawAlong(g *Game, d c.DrawAlong) {
	like, given := chosenThing(g, d.Choice)
	if !given || like.Kind != c.ItemCard || !like.Item.Kind.Drawn() {
		return
	}
	pieces, why := c.Progresses.Get(g.World, c.Garden).Lay(like.Item, d.Points, g.Shore)
	number := unusedStroke(g)
	var things []c.Thing
	var changes []change
	for _, piece := range pieces {
		thing := c.Thing{Kind: c.ItemCard, Item: piece.Item}
		things = append(things, thing)
		changes = append(changes, creating(thing, standing{c.Placement{At: piece.At, Turn: piece.Turn}, number}, c.Nobody))
	}
	why = cmp.Or(why, overSceneryLimit(g, things...))
	if why != nil {
		tell(g, why)
		return
	}
	if commit(g, changes...) {
		setDown(g, pieces[len(pieces)-1].At)
	}
}

// unusedStroke is the first of the numbers that no stroke has, nor any that could come back by an undo.
func unusedStroke(g *Game) uint64 {
	highest := uint64(ecs.LastID(g.World))
	for _, id := range g.World.Holders(c.Strokes) {
		highest = max(highest, *ecs.Peek(c.Strokes, g.World, id))
	}
	return highest + 1
}

// placesFit reports whether a command has one sound place for each of its things.
func placesFit(things []c.ID, to []c.Placement) bool {
	return len(things) == len(to) && !slices.ContainsFunc(to, func(at c.Placement) bool { return !isFinite(at.Turn) })
}

func handleMove(g *Game, m c.Move) {
	handleMoveAll(g, c.MoveAll{Things: []c.ID{m.Thing}, To: []c.Placement{m.To}})
}

func handleMoveAll(g *Game, m c.MoveAll) {
	if !placesFit(m.Things, m.To) {
		return
	}
	var changes []change
	var last c.Placement
	for n, id := range m.Things {
		thing, known := thingInGarden(g, id)
		if !known {
			continue
		}
		last = m.To[n]
		if last.At != ecs.Peek(c.Placements, g.World, id).At { // a thing outside the plot may still be turned
			var why *assets.Message
			last.At, why = siteOf(g, &thing, last.At)
			why = cmp.Or(why, overcrowding(g, id, last.At))
			if why != nil {
				tell(g, why)
				return
			}
		}
		changes = append(changes, moving(id, last))
	}
	if commit(g, changes...) {
		setDown(g, last.At)
	}
}

func handleDuplicate(g *Game, d c.Duplicate) {
	if isFounding(g) || !placesFit(d.Things, d.To) {
		return
	}
	var copies []c.Thing
	var changes []change
	first := unusedStroke(g)
	strokes := map[uint64]uint64{0: 0} // the copies of one stroke are a new one
	for n, id := range d.Things {
		original, known := thingInGarden(g, id)
		if !known {
			continue
		}
		copied, why := c.Copied(g.World, &original)
		where, _ := standingOf(g, id)
		where.Placement = d.To[n]
		if why == nil {
			where.At, why = siteOf(g, &copied, where.At)
		}
		if why != nil {
			tell(g, why)
			return
		}
		if _, numbered := strokes[where.stroke]; !numbered {
			strokes[where.stroke] = first + uint64(len(strokes)-1)
		}
		where.stroke = strokes[where.stroke]
		copies = append(copies, copied)
		changes = append(changes, creating(copied, where, c.Nobody))
	}
	if why := overSceneryLimit(g, copies...); why != nil {
		tell(g, why)
		return
	}
	if commit(g, changes...) {
		setDown(g, d.To[0].At)
	}
}
