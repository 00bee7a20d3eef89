package filter

import (
	"slices"

	"nishiki/assets"
	"nishiki/procgen/plant"
)

// plantQualities are those of the plants that have genes. A seedling has no colour or form until it is grown.
func plantQualities() (all []quality) {
	add := func(slot, id string, name func() string, test func(*plant.Plant) bool) {
		if !slices.ContainsFunc(all, func(q quality) bool { return q.id == "plant "+id }) {
			fits := func(s *Subject) bool { return s.Plant != nil && test(s.Plant) }
			all = append(all, quality{topic: ByPlant, slot: slot, id: "plant " + id, name: name, test: fits})
		}
	}
	addLooks := func(slot, id string, name func() string, test func(plant.Looks) bool) {
		add(slot, id, name, func(p *plant.Plant) bool {
			looks, known := p.Looks()
			return known && test(looks)
		})
	}
	word := func(topic, name string) func() string { return func() string { return plant.Word(topic, name) } }
	bred := plant.BredSpecies()
	for _, species := range bred {
		add("species", species.String(), species.Label, func(p *plant.Plant) bool { return p.Species == species })
	}
	add("", "growing", assets.NewMessage("plants.filter.growing").String, func(p *plant.Plant) bool { return !p.Stage.Mature() })
	add("", "bred", assets.NewMessage("plants.filter.bred").String, (*plant.Plant).Bred)
	addLooks("", "sport", assets.NewMessage("plants.filter.rare_color").String, func(l plant.Looks) bool { return l.Shows(plant.Sport) })
	for _, species := range bred {
		for _, form := range species.Forms() {
			addLooks("", form, word("form", form), func(l plant.Looks) bool { return slices.Contains(l.Forms(), form) })
		}
	}
	for _, species := range bred {
		for _, color := range append(species.RareColors(), species.Colors()...) {
			addLooks("colour", color, word("color", color), func(l plant.Looks) bool { return l.Color() == color })
		}
	}
	return all
}
