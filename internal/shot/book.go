package shot

import c "nishiki/components"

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
