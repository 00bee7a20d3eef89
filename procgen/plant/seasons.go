package plant

import (
	"slices"

	"nishiki/assets"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// seasonal is builder for a species that is at its best in one of the four seasons.
func seasonal(best season.Season, grow func(*grower)) func(Specimen, *assets.Tuning) *model.Model {
	return builder(func(g *grower) {
		if g.specimen.Season == season.Best {
			g.specimen.Season = best
		}
		grow(g)
	})
}

// during reports whether it is one of some seasons.
func (g *grower) during(seasons ...season.Season) bool {
	return slices.Contains(seasons, g.specimen.Season)
}

// bySeason picks one of four values. At a plant's best, that is summer's.
func bySeason[T any](g *grower, spring, summer, autumn, winter T) T {
	return [...]T{summer, spring, summer, autumn, winter}[g.specimen.Season]
}

// atBest picks one value at a plant's best, and another in the four seasons.
func atBest[T any](g *grower, best, otherwise T) T {
	if g.during(season.Best) {
		return best
	}
	return otherwise
}

// deciduous is the colour of leaves that open fresh, turn in autumn and are straw in winter, if any are left.
func (g *grower) deciduous(summer, autumn assets.Color) assets.Color {
	return bySeason(g, summer.Mix(g.greens.SpringColor, 0.42), summer, autumn, g.greens.StrawColor)
}

// evergreen is the colour of leaves that stay, with new growth in spring and a cold cast in winter.
func (g *grower) evergreen(summer assets.Color) assets.Color {
	return bySeason(g, summer.Mix(g.greens.SpringColor, 0.15), summer, summer.Mix(g.greens.GoldColor, 0.1),
		summer.Mix(g.greens.FrostColor, 0.5))
}
