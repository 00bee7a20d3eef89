package shot

import (
	"nishiki/assets"
	c "nishiki/components"
	"nishiki/internal/game/challenge"
	"nishiki/internal/game/grow"
	"nishiki/procgen/season"
	"nishiki/render"
	"nishiki/render/ui"
)

var catalogueScenes = []scene{
	{"catalogue", screen(0, func(p *player, _ []sighting) error {
		p.press("catalogue")
		p.rest()
		if pixel, found := p.find("Maple"); found {
			p.point(pixel)
		}
		return nil
	})},
	{"species", everySpecies},
}

// everySpecies shows each at its best, unless a season is held.
func everySpecies(s *studio) error {
	book, err := challenge.Load(s.Files)
	if err != nil {
		return err
	}
	shown := season.Best
	if climate := c.ClimateTuning.Of(s.Tuning); climate.HoldSeason {
		shown = season.All[climate.Season]
	}
	var specimens []ui.Specimen
	for _, group := range c.CatalogueGroups(book) {
		for _, species := range group.Species {
			thing := c.Sample(species)
			face := grow.Face(thing, c.LifeTuning.Of(s.Tuning))
			specimens = append(specimens, ui.Specimen{Face: face, Subject: render.NewSubjectIn(shown, &thing, s.Tuning)})
		}
	}
	title := assets.Say("catalogue.sheet." + shown.String())
	s.drawPortraits(func() {
		s.ui.DrawSpecies(s.screen, title, assets.Count("catalogue.sheet_count", len(specimens)), specimens)
	})
	return nil
}
