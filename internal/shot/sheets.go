package shot

import (
	"cmp"
	"fmt"
	"math/rand/v2"

	c "nishiki/components"
	"nishiki/internal/lib/scalar"
	"nishiki/procgen/genome"
	"nishiki/procgen/variety"
	"nishiki/render"
	"nishiki/render/ui"
)

// sheets are the scenes of koi out of the garden.
var sheets = []scene{{"koi", closeUp}, {"varieties", varieties}, {"siblings", siblings}, {"quality", quality}}

// forms shows each form on a variety that suits it.
var forms = []string{"Doitsu Sanke", "Ginrin Kohaku", "Butterfly Kohaku"}

const broodShown = 12

func closeUp(s *studio) error {
	genes, err := variety.Specimen(cmp.Or(s.Variety, "Sanke"), s.newRNG())
	if err != nil {
		return fmt.Errorf("--variety: %w", err)
	}
	who := render.NewSitter(genes)
	how := render.Sitting{
		Beats: 0.1, Curl: 0.7, TurnRad: 0.26 - s.YawRad, TiltRad: scalar.Clamp(0.4-s.PitchRad, 0, 1.4), Closer: s.Zoom - 1,
	}
	s.drawPortraits(func() { s.ui.DrawCloseUp(s.screen, who, how) })
	return nil
}

func varieties(s *studio) error {
	group, rng := ui.Group{Share: 1}, s.newRNG()
	for _, name := range append(variety.Names(), forms...) {
		genes, err := variety.Specimen(name, rng)
		if err != nil {
			return err
		}
		group.Exhibits = append(group.Exhibits, exhibit(genes))
	}
	plate := ui.Plate{
		Title:   "The varieties",
		Caption: "Any of them may also be Doitsu, Ginrin or Butterfly, as the last three are.", Groups: []ui.Group{group},
	}
	s.drawPortraits(func() { s.ui.DrawPlate(s.screen, plate) })
	return nil
}

func siblings(s *studio) error {
	parents := ui.Group{Heading: "Parents", Share: 0.17}
	brood := ui.Group{Heading: "Their brood", Share: 0.83}
	rng := s.newRNG()
	var pair [2]genome.Koi
	for n, usual := range [...]string{"Kohaku", "Sanke"} {
		var err error
		pair[n], err = variety.Specimen(cmp.Or(s.Variety, usual), rng)
		if err != nil {
			return fmt.Errorf("--variety: %w", err)
		}
		parents.Exhibits = append(parents.Exhibits, appraised(pair[n]))
	}
	for range broodShown {
		brood.Exhibits = append(brood.Exhibits, appraised(genome.Breed(pair[0], pair[1], c.LifeTuning.Of(s.Tuning).Mutation, rng)))
	}
	plate := ui.Plate{Title: "A family", Caption: "Siblings are alike, and never equal.", Groups: []ui.Group{parents, brood}}
	s.drawPortraits(func() { s.ui.DrawPlate(s.screen, plate) })
	return nil
}

// exhibit labels a koi with what the game judges it to be.
func exhibit(genes genome.Koi) ui.Exhibit {
	who := render.NewSitter(genes)
	return ui.Exhibit{Sitter: who, Label: who.Skin.Phenotype.Called()}
}

// appraised is exhibit with the koi's points.
func appraised(genes genome.Koi) ui.Exhibit {
	shown := exhibit(genes)
	shown.Label = fmt.Sprintf("%s · %d", shown.Label, shown.Skin.Score.Points)
	return shown
}

func (s *studio) newRNG() *rand.Rand { return rand.New(rand.NewPCG(s.Seed, 0)) }

// drawPortraits draws a picture of koi outside the garden. The renderer only counts as settled once it has drawn a garden.
func (s *studio) drawPortraits(draw func()) {
	s.game.Settle()
	s.frame()
	s.drawUntilSettled(func() {
		s.renderer.BeginPortraits()
		draw()
	})
}
