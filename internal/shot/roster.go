package shot

import (
	"slices"

	c "nishiki/components"
	"nishiki/procgen/variety"
)

// showRoster opens the roster of a garden with two tagged lines and a few favourites, and chooses a koi.
func showRoster(p *player, _ []sighting) error {
	w := p.game.World
	lines := map[string]string{"Kohaku": "Sakura line", "Sanke": "Three colours"}
	for n, id := range w.Query(c.Has(c.Skins), c.Lacks(c.Passers)).Refresh() {
		koi := []c.ID{id}
		if line, bred := lines[c.Skins.Get(w, id).Value.Phenotype.Variety]; bred && n < 200 {
			p.game.Send(c.Tag{Things: koi, Name: line})
		}
		if n%7 == 0 && n < 200 {
			p.game.Send(c.Favour{Cards: koi, On: true})
		}
	}
	p.tickQuietly()
	p.press("roster")
	for range 1 + p.Koi/1024 { // a vast garden is read over many frames
		p.rest()
	}
	p.press("go_down")
	p.press("go_down")
	return nil
}

// showTable opens storage as a table, with the best koi first.
func showTable(p *player, _ []sighting) error {
	if _, err := p.collect(c.Storage, variety.Judged()...); err != nil {
		return err
	}
	cards := p.game.World.Query(c.Has(c.Cards)).Refresh()
	p.game.Send(c.Tag{Things: slices.Clone(cards[:len(cards)/3]), Name: "For the show"})
	p.tickQuietly()
	p.press("storage")
	p.press("as_table")
	return p.push("Date made", "Points")
}

// showFullHand holds more cards than fit side by side.
func showFullHand(p *player, _ []sighting) error {
	_, err := p.collect(c.Hand, variety.Judged()...)
	for range 4 { // until the hand has sunk
		p.rest()
	}
	return err
}
