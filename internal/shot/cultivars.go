package shot

import (
	c "nishiki/components"
	"nishiki/internal/game/grow"
	"nishiki/procgen/plant"
	"nishiki/render/ui"
)

// cultivars shows the cards of some plants that breeding can give, and of a seed.
func cultivars(s *studio) error {
	rng := s.newRNG()
	bred := func(species plant.Species, color string, forms ...string) plant.Plant {
		p := plant.Showing(species, rng.Uint32(), color, forms...)
		p.Generation = uint8(3 + 2*len(forms))
		return p
	}
	seed := plant.Cross(bred(plant.Iris, "blue"), bred(plant.Iris, "white"), 0, rng)
	plants := []plant.Plant{
		seed, bred(plant.Iris, "wine", "ruffled", "picotee"), bred(plant.WaterLily, "sky blue", "star", "variegated"),
		bred(plant.WaterLily, "yellow", "double"), bred(plant.Lotus, "white", "picotee"),
		bred(plant.Azalea, "purple", "striped"), bred(plant.Camellia, "red", "semi-double"), bred(plant.Camellia, "pink", "double", "dwarf"),
		bred(plant.Maple, "red", "laceleaf", "weeping"), bred(plant.Maple, "gold", "coral bark", "pink-edged", "variegated"),
	}
	cards := make([]ui.Laid, len(plants))
	for n, p := range plants {
		cards[n].Face = grow.Face(c.Thing{Kind: c.PlantCard, Plant: p}, c.LifeTuning.Of(s.Tuning))
	}
	s.drawPortraits(func() { s.ui.DrawSpread(s.screen, cards) })
	return nil
}
