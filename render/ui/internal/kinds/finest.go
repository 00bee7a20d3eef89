package kinds

import (
	"nishiki/assets"
	"nishiki/procgen/plant"
	"nishiki/procgen/season"
)

// Finest says in which seasons a species looks as its card does. It is empty if that is all year.
func Finest(species plant.Species) string {
	seasons := species.Finest()
	if len(seasons) == len(season.All) {
		return ""
	}
	var names []string
	for _, s := range seasons {
		names = append(names, assets.Say("seasons.name."+s.String()))
	}
	return assets.Say("catalogue.finest", assets.List(names))
}
