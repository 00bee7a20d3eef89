package systems

import (
	"slices"

	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/item"
)

var (
	_ = handle(handleResize)
	_ = handle(handleRecolor)
	_ = handle(handleRoll)
	_ = handle(handleRemove)
)

// restyle gives plants and items the looks of what alter makes of them, as one step to undo.
func restyle(g *Game, ids []c.ID, alter func(c.ID, *c.Thing) c.Thing) {
	var changes []change
	for _, id := range ids {
		thing, known := thingInGarden(g, id)
		if known && thing.Stylable() {
			altered := alter(id, &thing)
			changes = append(changes, restyling(id, lookOf(&altered)))
		}
	}
	commit(g, changes...)
}

func handleResize(g *Game, r c.Resize) {
	if r.By > 0 && isFinite(r.By) {
		restyle(g, r.Things, func(_ c.ID, thing *c.Thing) c.Thing { return thing.WithSize(lookOf(thing).size * r.By) })
	}
}

func handleRecolor(g *Game, r c.Recolor) {
	restyle(g, r.Things, func(_ c.ID, thing *c.Thing) c.Thing {
		index := slices.Index(thing.Colors(), r.Color)
		if index < 0 && r.Color != "" {
			return *thing
		}
		return thing.WithColor(uint8(index + 1))
	})
}

func handleRoll(g *Game, r c.Roll) {
	seeds := scalar.Chance{State: uint64(r.Seed)}
	var pieces uint32
	kept := 0
	restyle(g, r.Things, func(id c.ID, thing *c.Thing) c.Thing {
		switch {
		case c.Irreplaceable(g.World, id, thing):
			kept++
			return *thing
		case thing.Kind == c.ItemCard && thing.Item.Kind.Drawn(): // a fence keeps one weave along its length
			pieces++
			return thing.Rolled(item.SiblingSeed(r.Seed, pieces))
		default:
			return thing.Rolled(uint32(seeds.Uint64()))
		}
	})
	if kept > 0 {
		tell(g, assets.CountedMessage("building.not_rolled", kept))
	}
}

func handleRemove(g *Game, r c.Remove) {
	if isFounding(g) {
		return
	}
	var changes []change
	var kept []c.ID
	for _, id := range r.Things {
		thing, known := thingInGarden(g, id)
		if !known {
			continue
		}
		if changes == nil {
			soundAt(g, "card_discard", ecs.Peek(c.Placements, g.World, id).At, 1)
		}
		if c.Irreplaceable(g.World, id, &thing) {
			kept = append(kept, id)
			changes = append(changes, carding(id, newCard(g, c.Storage)))
		} else {
			changes = append(changes, destroying(id))
		}
	}
	if commit(g, changes...) && kept != nil {
		g.Notify(c.Notice{Message: assets.NewMessage("building.kept", describeCards(g, kept)), Undo: c.Undo{}})
	}
}
