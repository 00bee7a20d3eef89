package systems

import (
	c "nishiki/components"
)

// Extend makes a system that gives a component to everything in the garden that has another: to koi with
// components.Genes, or to plants with components.Plants. It reaches those of old saves and of trades too, on their
// first tick. first makes the value that each starts with, and may be nil for the zero value.
func Extend[T any](base c.Component, with *c.Type[T], first func(*Game, c.ID) T) System {
	return extend(base, with, first, func(*Game, c.ID) bool { return true })
}

// ExtendKind is Extend for the guests of one kind.
func ExtendKind[T any](kind c.CardKind, with *c.Type[T], first func(*Game, c.ID) T) System {
	return extend(c.Guests, with, first, func(g *Game, id c.ID) bool { return c.Guests.Get(g.World, id).Kind == kind })
}

func extend[T any](base c.Component, with *c.Type[T], first func(*Game, c.ID) T, takes func(*Game, c.ID) bool) System {
	return System{Name: "add " + with.Name(), WhilePaused: true, Start: func(g *Game) func() {
		lacking := g.World.Query(c.Has(base), c.Lacks(with))
		return func() {
			for _, id := range lacking.Refresh() {
				var value T
				if !takes(g, id) {
					continue
				} else if first != nil {
					value = first(g, id)
				}
				with.Set(g.World, id, value)
			}
		}
	}}
}
