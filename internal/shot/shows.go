package shot

import (
	"cmp"
	"errors"
	"slices"

	c "nishiki/components"
	"nishiki/procgen/appraisal"
)

var showScenes = []scene{
	{"shows", screen(0, func(p *player, _ []sighting) error {
		p.cardBestKoi()
		p.press("shows")
		return nil
	})},
	{"judging", screen(0, func(p *player, _ []sighting) error {
		err := p.goToShow()
		for range 5 {
			p.rest()
		}
		return err
	})},
	{"show", screen(0, func(p *player, _ []sighting) error {
		if err := p.goToShow(); err != nil {
			return err
		}
		p.press("skip_judging")
		p.tickQuietly()
		p.rest()
		if _, hasFinal := p.find("Class"); hasFinal {
			return p.pushAndLeave("Class")
		}
		return nil
	})},
}

// cardBestKoi makes cards of the garden's finest adults, and returns them with the best first. Those of several colours
// come before the plain ones.
func (p *player) cardBestKoi() []c.ID {
	const most, patternBonus = 8, 100
	var adults []c.ID
	worth := map[c.ID]int{}
	c.Each(p.game.World, c.Lives, func(id c.ID, life *c.Life) {
		if life.Adult && c.Passers.Get(p.game.World, id) == nil {
			looks, measures := appraisal.Survey(*c.Genes.Get(p.game.World, id))
			worth[id] = int(measures.Score(&looks).Points)
			if looks.Steps > 0 {
				worth[id] += patternBonus
			}
			adults = append(adults, id)
		}
	})
	slices.SortStableFunc(adults, func(a, b c.ID) int { return cmp.Compare(worth[b], worth[a]) })
	best := adults[:min(len(adults), most)]
	p.game.Send(c.Stow{Things: best, To: c.Storage})
	p.tickQuietly()
	p.rest()
	return best
}

// goToShow enters the garden's best koi in the first show, waits for its sitting, and begins to watch.
func (p *player) goToShow() error {
	best, shows := p.cardBestKoi(), c.LadderOf(p.game.World).Shows
	if len(best) == 0 || len(shows) == 0 {
		return errors.New("this scene needs an adult koi and a show")
	}
	p.game.Send(c.EnterShow{Show: shows[0].Name, Card: best[0]})
	p.game.Send(c.Tune{Key: "loop.tick_hz", Value: "10"}) // the wait takes fewer ticks
	p.tickQuietly()
	for !c.Circuits.Get(p.game.World, c.Garden).At(shows[0].Name).Waiting() {
		p.tickQuietly()
	}
	p.rest()
	p.press("shows")
	p.rest()
	p.press("confirm")
	p.rest()
	return nil
}

// pushAndLeave clicks a button, and takes the cursor away.
func (p *player) pushAndLeave(label string) error {
	err := p.push(label)
	p.cursor[0] = -1
	return err
}
