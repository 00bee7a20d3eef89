package brood

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/snapshot"
	"nishiki/render/internal/widget"
	"nishiki/render/ui/internal/koi"
)

// kin is the parents of the brood that shows, which are Present while they swim in the player's ponds.
type kin struct {
	parents [2]koi.Profile
	version int // of the stock in which they were looked for
}

func (s *Sheet) readParents(scene *snapshot.Scene) {
	stock := s.links.Stock
	if s.kin.version != stock.Version() && len(s.fry) > 0 {
		s.kin.version = stock.Version()
		if of := c.Parentages.Get(scene.World, s.fry[0].Koi); of != nil {
			s.kin.parents[0].Watch(stock.SwimmerWith(of.First))
			s.kin.parents[1].Watch(stock.SwimmerWith(of.Second))
		}
	}
	for n := range s.kin.parents {
		s.kin.parents[n].Read(scene)
	}
}

func (s *Sheet) drawPairAgain(row *widget.Row) {
	if len(s.fry) == 0 { // only its fry know a brood's parents
		return
	}
	first, second := &s.kin.parents[0], &s.kin.parents[1]
	again := widget.Button{ID: "brood.again", Icon: widget.Heart, Label: assets.Say("brood.again"), Tip: assets.Say("brood.again_tip")}
	if !first.Present || !second.Present {
		again.Refuse(assets.Say("brood.parents_away"))
	}
	if row.ButtonRight(again) {
		s.links.Forecast(*first, *second)
	}
}
