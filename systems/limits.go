package systems

import (
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	c "nishiki/components"
)

// koiRoom is how many more koi and eggs the garden may take. It may be negative.
func (g *Game) koiRoom() int {
	h := &g.headcount
	room := c.LimitsTuning.Of(g.Tuning).Koi - len(h.koi.Refresh())
	for i := range h.eggs.Refresh() {
		room -= h.clutches[i].Brood.Eggs
	}
	return room
}

// overLimit says why a kind of thing cannot be added to the garden, if that is so.
func (g *Game) overLimit(kind c.CardKind) string {
	switch limits := c.LimitsTuning.Of(g.Tuning); {
	case (kind == c.KoiCard || kind == c.EggCard) && g.koiRoom() <= 0:
		return assets.Say("pond.koi_limit", strconv.Itoa(limits.Koi))
	case kind == c.PlantCard && len(g.ground.plants.Refresh()) >= limits.Plants:
		return assets.Say("pond.plant_limit", strconv.Itoa(limits.Plants))
	default:
		return ""
	}
}

// overcrowding says why eggs cannot be put near a point, if their fry would not fit. It allows anything else.
func (g *Game) overcrowding(id c.ID, near mgl32.Vec2) string {
	eggs := c.Clutches.Get(g.World, id)
	if eggs == nil {
		return ""
	}
	at, why := g.site(id, near)
	if why != "" {
		return why
	}
	pond, _ := g.Shore.PondAt(at)
	if nest := c.Placements.Get(g.World, id); nest != nil {
		if own, _ := g.Shore.PondAt(nest.At); own == pond {
			return ""
		}
	} else if g.koiRoom() < eggs.Brood.Eggs {
		return assets.Say("pond.koi_limit", strconv.Itoa(c.LimitsTuning.Of(g.Tuning).Koi))
	}
	g.count()
	count := g.headcount.ponds[pond]
	if room := max(count.Capacity-count.Koi, 0); room < eggs.Brood.Eggs {
		return assets.Count("pond.no_room_for_eggs", eggs.Brood.Eggs, strconv.Itoa(room))
	}
	return ""
}
