package archetypes

import (
	"github.com/go-gl/mathgl/mgl32"

	c "nishiki/components"
)

// Clutch makes a cluster of eggs.
func Clutch(w *c.World, eggs c.Clutch, at mgl32.Vec2) c.ID {
	return w.Create(c.Clutches.With(eggs), c.Placements.With(c.Placement{At: at}))
}

// Pellet makes a piece of food.
func Pellet(w *c.World, food c.Pellet, at mgl32.Vec2) c.ID {
	return w.Create(c.Pellets.With(food), c.Placements.With(c.Placement{At: at}))
}
