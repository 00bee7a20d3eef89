package systems

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
)

// koiRoom is how many more koi and eggs the garden may take. It may be negative.
func koiRoom(g *Game) int {
	h := sharedHeadcount.Of(g.World)
	room := c.LimitsTuning.Of(g.Tuning).Koi - len(h.koi.Refresh())
	for i := range h.eggs.Refresh() {
		room -= h.clutches[i].Brood.Eggs
	}
	return room
}

// overLimit says why a kind of thing cannot be added to the garden, if that is so.
func overLimit(g *Game, kind c.CardKind) *assets.Message {
	switch limits := c.LimitsTuning.Of(g.Tuning); {
	case (kind == c.KoiCard || kind == c.EggCard) && koiRoom(g) <= 0:
		return assets.NewMessage("pond.koi_limit", number(limits.Koi))
	case kind == c.KoiCard || kind == c.EggCard:
		return nil
	default:
		return overSceneryLimit(g, c.Thing{Kind: kind})
	}
}

// overSceneryLimit says why some plants, items or guests cannot all be added. There may be as many of the others as of plants.
func overSceneryLimit(g *Game, things ...c.Thing) *assets.Message {
	gr, most := sharedGround.Of(g.World), c.LimitsTuning.Of(g.Tuning).Plants
	plants := 0
	for i := range things {
		if things[i].Kind == c.PlantCard {
			plants++
		}
	}
	switch others := len(things) - plants; {
	case plants > 0 && len(gr.plants.Refresh())+plants > most:
		return assets.NewMessage("pond.plant_limit", number(most))
	case others > 0 && len(gr.items.Refresh())+len(gr.guests.Refresh())+others > most:
		return assets.NewMessage("building.item_limit", number(most))
	default:
		return nil
	}
}

// overcrowding says why eggs cannot be put near a point, if their fry would not fit. It allows anything else.
func overcrowding(g *Game, id c.ID, near mgl32.Vec2) *assets.Message {
	eggs := c.Clutches.Get(g.World, id)
	if eggs == nil {
		return nil
	}
	at, why := siteFor(g, id, near)
	if why != nil {
		return why
	}
	pond, _ := g.Shore.PondAt(at)
	if nest := c.Placements.Get(g.World, id); nest != nil {
		if own, _ := g.Shore.PondAt(nest.At); own == pond {
			return nil
		}
	} else if koiRoom(g) < eggs.Brood.Eggs {
		return assets.NewMessage("pond.koi_limit", number(c.LimitsTuning.Of(g.Tuning).Koi))
	}
	takeHeadcount(g)
	count := sharedHeadcount.Of(g.World).ponds[pond]
	if room := max(count.Capacity-count.Koi, 0); room < eggs.Brood.Eggs {
		return assets.CountedMessage("pond.no_room_for_eggs", eggs.Brood.Eggs, number(room))
	}
	return nil
}
