package systems

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/procgen/stroke"
	"nishiki/procgen/terrain"
)

// change alters one thing in the garden, and returns the change that takes that back. It returns nil if it did nothing,
// as when its thing has gone.
type change func(*Game) change

// changer is what changes share.
type changer struct {
	// An entity's ID is never used again, so a thing that comes back has a new one. Older changes find it here.
	successors map[c.ID]c.ID
	roomStale  bool // an item has changed since the shore took them in
}

var sharedChanger = ecs.NewResource(func(*c.World) *changer { return &changer{successors: map[c.ID]c.ID{}} })

// perform makes some changes, and returns those that take them back. If they would leave the koi no pond, it makes
// none and tells the player.
func perform(g *Game, changes ...change) (inverses []change) {
	shared := sharedChanger.Of(g.World)
	shared.roomStale = false
	before := g.Shore
	inverses = applyAll(g, changes)
	if !shared.roomStale {
		return inverses
	}
	if !applyShore(g, g.Shore) {
		applyAll(g, inverses)
		return nil
	}
	if g.Shore.IsMoreDivided(before) { // the water between stepping stones looks open
		tell(g, assets.NewMessage("building.divided"))
	}
	return inverses
}

func applyAll(g *Game, changes []change) (inverses []change) {
	for _, apply := range changes {
		inverse := apply(g)
		if inverse != nil {
			inverses = append(inverses, inverse)
		}
	}
	slices.Reverse(inverses)
	return inverses
}

// present is the ID that a thing has now.
func present(g *Game, id c.ID) c.ID {
	successors := sharedChanger.Of(g.World).successors
	for successors[id] != c.Nobody {
		id = successors[id]
	}
	return id
}

// noteRoom has the shore take in the items again, if this thing is solid.
func noteRoom(g *Game, id c.ID) {
	if isSolid(g, id) {
		sharedChanger.Of(g.World).roomStale = true
	}
}

// standing is where a thing belongs in the garden.
type standing struct {
	c.Placement
	stroke uint64 // 0 for a thing that was not drawn
}

// standingOf gives a displaced plant its home. It reports false for what has no Placement, or is wild.
func standingOf(g *Game, id c.ID) (where standing, stands bool) {
	at := ecs.Peek(c.Placements, g.World, id)
	if at == nil || isWild(g, id) {
		return standing{}, false
	}
	where.Placement = *at
	if displaced := ecs.Peek(c.Displacements, g.World, id); displaced != nil {
		where.At = displaced.Home
	}
	if number := ecs.Peek(c.Strokes, g.World, id); number != nil {
		where.stroke = *number
	}
	return where, true
}

func stand(g *Game, id c.ID, where standing) {
	c.Placements.Set(g.World, id, where.Placement)
	c.Displacements.Remove(g.World, id)
	if where.stroke != 0 {
		c.Strokes.Set(g.World, id, where.stroke)
	}
	if p := ecs.Peek(c.Plants, g.World, id); p != nil {
		transplant(g, id, p.Species, where.At)
	}
	noteRoom(g, id)
}

func moving(id c.ID, to c.Placement) change {
	return func(g *Game) change {
		id := present(g, id)
		was, stands := standingOf(g, id)
		if !stands {
			return nil
		}
		stand(g, id, standing{to, was.stroke})
		return moving(id, was.Placement)
	}
}

// look is what the player may change of a plant or an item.
type look struct {
	seed  uint32
	size  float32
	color uint8
}

func lookOf(thing *c.Thing) look {
	if thing.Kind == c.PlantCard {
		return look{thing.Plant.Seed, thing.Plant.Size, thing.Plant.Color}
	}
	if thing.IsGuest() {
		return look{seed: thing.Guest.Seed, size: thing.Guest.Size}
	}
	return look{thing.Item.Seed, thing.Item.Size, thing.Item.Color}
}

// restyling leaves the rest alone, so that undoing it does not make a seedling young again.
func restyling(id c.ID, to look) change {
	return func(g *Game) change {
		id := present(g, id)
		thing, known := thingInGarden(g, id)
		if !known || lookOf(&thing) == to {
			return nil
		}
		if p := c.Plants.Edit(g.World, id); p != nil {
			p.Seed, p.Size, p.Color = to.seed, to.size, to.color
		}
		if i := c.Items.Edit(g.World, id); i != nil {
			i.Seed, i.Size, i.Color = to.seed, to.size, to.color
		}
		if guest := c.Guests.Edit(g.World, id); guest != nil {
			guest.Seed, guest.Size = to.seed, to.size
		}
		claimFingerprint(g, id)
		noteRoom(g, id)
		return restyling(id, lookOf(&thing))
	}
}

// creating makes a thing. was is the ID that it had before it was destroyed, or Nobody for a new one.
func creating(thing c.Thing, where standing, was c.ID) change {
	return func(g *Game) change {
		id := g.World.Create(thing.Parts(g.Clock.Seconds, c.LifeTuning.Of(g.Tuning))...)
		stand(g, id, where)
		if was != c.Nobody {
			sharedChanger.Of(g.World).successors[was] = id
		}
		return destroying(id)
	}
}

func destroying(id c.ID) change {
	return func(g *Game) change {
		id := present(g, id)
		thing, known := thingInGarden(g, id)
		if !known {
			return nil
		}
		where, _ := standingOf(g, id)
		noteRoom(g, id)
		g.World.Destroy(id)
		return creating(thing, where, id)
	}
}

// carding makes a thing this card.
func carding(id c.ID, card c.Card) change {
	return func(g *Game) change {
		id := present(g, id)
		where, stands := standingOf(g, id)
		if !stands {
			return nil
		}
		makeCard(g, id, card)
		noteRoom(g, id)
		return uncarding(id, where)
	}
}

func uncarding(id c.ID, where standing) change {
	return func(g *Game) change {
		id := present(g, id)
		if ecs.Peek(c.Cards, g.World, id) == nil {
			return nil
		}
		card := unmakeCard(g, id)
		stand(g, id, where)
		return carding(id, card)
	}
}

// thingInGarden describes what has a Placement: a plant, an item, eggs, or a guest that is not wild.
func thingInGarden(g *Game, id c.ID) (thing c.Thing, known bool) {
	if ecs.Peek(c.Placements, g.World, id) == nil || isWild(g, id) {
		return c.Thing{}, false
	}
	return c.ThingOf(g.World, id)
}

// isAlive reports whether a thing is a koi or eggs, whose comings and goings no change can take back.
func isAlive(g *Game, id c.ID) bool {
	return ecs.Peek(c.Genes, g.World, id) != nil || ecs.Peek(c.Clutches, g.World, id) != nil
}

// seatItems fits the pieces of drawn kinds to the ground under them.
func seatItems(g *Game, shore *terrain.Shore) {
	gr := sharedGround.Of(g.World)
	for i, id := range gr.items.Refresh() {
		piece := stroke.Piece{Item: *gr.kinds[i], At: gr.itemsAt[i].At, Turn: gr.itemsAt[i].Turn}
		if seated := piece.Seated(shore); seated != piece.Item {
			c.Items.Set(g.World, id, seated)
		}
	}
}

// unseat levels an item that leaves the ground, so that its card is the same wherever it stood.
func unseat(g *Game, id c.ID) {
	if i := c.Items.Edit(g.World, id); i != nil {
		i.RiseM, i.BaseM = 0, 0
	}
}
