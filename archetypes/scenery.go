package archetypes

import (
	c "nishiki/components"
	"nishiki/procgen/plant"
	"nishiki/procgen/stone"
)

// Plant makes a plant. A procgen system gives it a model.
func Plant(w *c.World, p plant.Plant, at c.Placement) c.ID {
	return w.Create(c.Plants.With(p), c.Placements.With(at))
}

// Stone makes a stone. A procgen system gives it a model.
func Stone(w *c.World, s stone.Stone, at c.Placement) c.ID {
	return w.Create(c.Stones.With(s), c.Placements.With(at))
}
