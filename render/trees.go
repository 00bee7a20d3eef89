package render

import (
	c "nishiki/components"
	"nishiki/render/internal/air"
)

// findTrees lists the plants that drop petals or leaves.
func (f *frame) findTrees(w *c.World) {
	f.trees = f.trees[:0]
	for _, thing := range f.things {
		if plant := c.Plants.Get(w, thing.ID); plant != nil {
			f.trees = air.AppendTree(f.trees, plant.Species.String(), thing.Placement, thing.Model)
		}
	}
}
