package shot

import (
	"errors"
	"slices"

	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/procgen/variety"
)

var broodScenes = []scene{
	{"brood", screen(2, func(p *player, koi []sighting) error {
		if err := p.raiseBrood(koi); err != nil {
			return err
		}
		p.press(c.BroodScreen)
		return nil
	})},
	{"journal", screen(2, func(p *player, koi []sighting) error {
		for range 2 {
			if err := p.raiseBrood(koi); err != nil {
				return err
			}
		}
		p.press("open_journal")
		return nil
	})},
	{"eggs", screen(2, func(p *player, koi []sighting) error {
		life := c.LifeTuning.Of(p.Tuning)
		p.game.Send(c.Mate{First: koi[0].id, Second: koi[1].id})
		p.skip(life.CourtTime + 0.8*life.HatchTime)
		p.stage.Hold(func(scene *snapshot.Scene) { scene.Ripples = nil })
		var nests []*c.Placement
		if len(p.game.World.Query(c.Has(c.Clutches), c.Placements.Into(&nests)).Refresh()) == 0 {
			return errNoBrood
		}
		p.approach(nests[0].At, 3)
		p.film(0.5)
		return nil
	})},
}

var errNoBrood = errors.New("the pond is too full for a brood; lower --koi")

// raiseBrood pairs two koi, and waits until their fry have hatched and been judged.
func (p *player) raiseBrood(koi []sighting) error {
	patterned := slices.DeleteFunc(slices.Clone(koi), func(k sighting) bool { return k.looks.Patches == variety.NoPatches })
	if len(patterned) >= 2 {
		koi = patterned
	}
	first, second := p.liveliestPair(koi)
	p.game.Send(c.Mate{First: first.id, Second: second.id})
	life := c.LifeTuning.Of(p.Tuning)
	p.skip(life.CourtTime + life.HatchTime + 5)
	if c.HatchedBroods.Get(p.game.World, c.Garden) == nil {
		return errNoBrood
	}
	p.rest()
	return nil
}
