package systems

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
)

// whereabouts is all that a Cull changes about a koi.
type whereabouts struct {
	koi      c.ID
	kept     bool
	card     *c.Card    // if it is one
	released *c.Passer  // if it has been
	at       mgl32.Vec2 // if neither
}

// whereaboutsOf reports false for anything but a koi of the player's that is not in their hand.
func whereaboutsOf(g *Game, id c.ID) (whereabouts, bool) {
	w := whereabouts{koi: id, kept: c.Keepers.Get(g.World, id) != nil}
	switch passer := c.Passers.Get(g.World, id); {
	case isKoiCard(g, id):
		w.card = new(*c.Cards.Get(g.World, id))
	case isHeld(g, id):
		return w, false
	case passer != nil && passer.Release > 0:
		w.released = new(*passer)
	case isResident(g, id):
		w.at = homeOf(g, id)
	default:
		return w, false
	}
	return w, true
}

func isHeld(g *Game, id c.ID) bool {
	flight := c.Flights.Get(g.World, id)
	return flight != nil && flight.Held
}

var _ = handle(handleCull)

func handleCull(g *Game, cull c.Cull) {
	if isFounding(g) {
		return
	}
	var before []whereabouts
	var koi, spared []c.ID
	for _, id := range cull.Koi {
		was, known := whereaboutsOf(g, id)
		if !known || slices.Contains(koi, id) || slices.Contains(spared, id) {
			continue
		}
		before = append(before, was)
		if slices.Contains(cull.Spare, id) {
			spared = append(spared, id)
		} else {
			koi = append(koi, id)
		}
	}
	keepFry(g, spared)
	switch cull.Fate {
	case c.KeepFry:
		keepFry(g, koi)
	case c.ReleaseFry:
		releaseFry(g, koi)
	case c.CardFry:
		cardFry(g, koi)
	case c.MoveFry:
		moveFry(g, koi, cull.Pond)
	}
	learnCulling(g)
	recordEdit(g, edit{undo: func() {
		for _, was := range before {
			restoreWhereabouts(g, was)
		}
	}})
}

func keepFry(g *Game, koi []c.ID) {
	for _, id := range koi {
		if c.Passers.Get(g.World, id) != nil {
			bringBack(g, id)
		}
		c.Keepers.Set(g.World, id, true)
	}
}

func releaseFry(g *Game, koi []c.ID) {
	var released []c.ID
	for _, id := range spareFavourites(g, koi, false) {
		if sendDownstream(g, id) {
			c.Keepers.Remove(g.World, id)
			released = append(released, id)
		}
	}
	if released != nil {
		closeRelease(g, released)
	}
}

func cardFry(g *Game, koi []c.ID) {
	carded := c.Carded{At: g.Shore.MainPond}
	for _, id := range koi {
		if isKoiCard(g, id) {
			continue
		}
		if at, there := placeOf(g, id); there {
			carded.At = at.At
		}
		makeCard(g, id, newCard(g, c.Hand))
		c.Keepers.Set(g.World, id, true)
		carded.Things = append(carded.Things, id)
	}
	if carded.Things != nil {
		g.Emit(carded)
	}
}

func moveFry(g *Game, koi []c.ID, to mgl32.Vec2) {
	pond, _ := g.Shore.PondAt(to)
	if !habitable(g.Shore.Ponds[pond]) {
		tell(g, assets.NewMessage("garden.pond.unfit"))
		return
	}
	keepFry(g, koi)
	if moveToPond(g, koi, pond) != nil {
		g.Emit(c.Moved{Koi: koi})
	}
}

func restoreWhereabouts(g *Game, was whereabouts) {
	id := was.koi
	now, known := whereaboutsOf(g, id)
	if !known {
		return
	}
	c.Keepers.Remove(g.World, id)
	if was.kept {
		c.Keepers.Set(g.World, id, true)
	}
	switch {
	case was.card != nil:
		if now.card == nil {
			makeCard(g, id, *was.card)
		}
	case was.released != nil:
		if sendDownstream(g, id) { // as part of its old release, so that Undo keeps its order
			passer := c.Passers.Edit(g.World, id)
			passer.Release, passer.From, passer.Card = was.released.Release, was.released.From, was.released.Card
		}
	case now.card != nil:
		unmakeCard(g, id)
		returnToPond(g, id, was.at)
	case now.released != nil || !inOnePond(g, now.at, was.at):
		returnToPond(g, id, was.at)
	}
}

func inOnePond(g *Game, a, b mgl32.Vec2) bool {
	first, _ := g.Shore.PondAt(a)
	second, _ := g.Shore.PondAt(b)
	return first == second
}
