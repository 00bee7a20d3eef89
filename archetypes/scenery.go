package archetypes

import (
	c "nishiki/components"
	"nishiki/internal/scalar"
	"nishiki/procgen/item"
	"nishiki/procgen/koicode"
	"nishiki/procgen/plant"
)

// Plant makes a plant. A procgen system gives it a model.
func Plant(w *c.World, p plant.Plant, at c.Placement) c.ID {
	return w.Create(c.Plants.With(p), c.Placements.With(at))
}

// Item makes a stone or an ornament. A procgen system gives it a model.
func Item(w *c.World, i item.Item, at c.Placement) c.ID {
	return w.Create(c.Items.With(i), c.Placements.With(at))
}

// Guest makes a thing of a mod's kind. A procgen system gives it a model.
func Guest(w *c.World, g c.Guest, at c.Placement) c.ID {
	g.Size = scalar.Clamp(g.Size, koicode.SmallestSize, koicode.LargestSize)
	return w.Create(c.Guests.With(g), c.Placements.With(at))
}
