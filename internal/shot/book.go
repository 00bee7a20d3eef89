package shot

import (
	"slices"

	c "nishiki/components"
	"nishiki/internal/game/challenge"
)

var bookScenes = []scene{
	{"challenges", screen(0, func(p *player, _ []sighting) error {
		if _, err := p.collect(c.Storage, "Showa", "Ginrin Kohaku", "Kohaku", "Chagoi", "Tancho"); err != nil {
			return err
		}
		p.rest()
		p.press("book")
		if err := p.push("Show this card"); err != nil {
			return err
		}
		p.tickQuietly()
		err := p.push("A plain stranger")
		p.cursor[0] = -1
		return err
	})},
	{"requests", screen(0, func(p *player, _ []sighting) error {
		if err := p.earnStanding(30); err != nil {
			return err
		}
		p.press("book")
		err := p.push("Requests")
		p.cursor[0] = -1
		return err
	})},
	{"week", screen(0, func(p *player, _ []sighting) error {
		if _, err := p.collect(
			c.Storage,
			slices.Repeat([]string{"Kohaku", "Showa", "Sanke", "Chagoi", "Asagi", "Ginrin Ogon"}, 4)...); err != nil {
			return err
		}
		p.rest()
		p.press("book")
		err := p.push("This week")
		p.cursor[0] = -1
		return err
	})},
	{"album", screen(0, func(p *player, koi []sighting) error {
		for n := 0; n+1 < len(koi); n += 2 {
			p.game.Send(c.Mate{First: koi[n].id, Second: koi[n+1].id})
		}
		life := c.LifeTuning.Of(p.Tuning)
		p.skip(life.CourtTime + life.HatchTime + 5)
		p.rest()
		p.press("book")
		return p.push("Album")
	})},
}

// earnStanding marks the first challenges complete, so that requests come, and deals cards of the varieties that they ask for.
func (p *player) earnStanding(challenges int) error {
	progress, all := c.Progresses.Edit(p.game.World, c.Garden), challenge.Default().All()
	for _, asked := range all[:min(challenges, len(all))] {
		progress.Feats = append(slices.Clip(progress.Feats), c.Feat{Challenge: asked.Name})
	}
	p.tickQuietly()
	var kinds []string
	for _, request := range c.RequestBoards.Get(p.game.World, c.Garden).Open {
		kinds = append(kinds, slices.Repeat([]string{request.Variety}, 4)...)
	}
	_, err := p.collect(c.Storage, kinds...)
	p.rest()
	return err
}
