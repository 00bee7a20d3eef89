package systems

import (
	"strconv"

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
