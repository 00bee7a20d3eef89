// Package archetypes has one constructor for each kind of entity.
package archetypes

import (
	c "nishiki/components"
)

// Garden makes components.Garden, so it must be a world's first entity. Systems then stock and plant it.
func Garden(w *c.World, from c.Founding) c.ID {
	seed, koi := from.Seed, from.Koi
	return w.Create(
		c.Clocks.With(c.Clock{}),
		c.RNG.With(c.Chance{State: seed}),
		c.Terrains.With(c.Terrain{Map: from.Layout.Water(seed, koi)}),
		c.Streams.With(c.Stream{}),
		c.Skies.With(c.Sky{Hour: 9, Wind: 0.3}),
		c.Weathers.With(c.Weather{Chance: c.Chance{State: ^seed}}),
		c.Libraries.With(c.Library{LastFolder: c.Bin}),
		c.Guides.With(c.Guide{}),
		c.Censuses.With(c.Census{}),
		c.Progresses.With(c.Progress{}),
		c.Albums.With(c.Album{}),
		c.Judgings.With(c.Judging{}),
		c.Foundings.With(from),
	)
}
