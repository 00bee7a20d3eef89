package systems

import (
	c "nishiki/components"
	"nishiki/internal/game/moddata"
	"nishiki/internal/lib/ecs"
	"nishiki/internal/lib/origin"
)

// Extend makes a system that gives a component to everything in the garden that has another: to koi with
// components.Genes, or to plants with components.Plants. It reaches those of old saves and of trades too, on their
// first tick. first makes the value that each starts with, and may be nil for the zero value. A field that a later
// version of the mod adds takes its value from first too.
func Extend[T any](base c.Component, with *c.Type[T], first func(*Game, c.ID) T) System {
	return extend(base, with, first, func(*Game, c.ID) bool { return true })
}

// ExtendKind is Extend for the guests of one kind.
func ExtendKind[T any](kind c.CardKind, with *c.Type[T], first func(*Game, c.ID) T) System {
	return extend(c.Guests, with, first, func(g *Game, id c.ID) bool { return c.Guests.Get(g.World, id).Kind == kind })
}

func extend[T any](base c.Component, with *c.Type[T], first func(*Game, c.ID) T, takes func(*Game, c.ID) bool) System {
	firstValue := func(g *Game, id c.ID) (value T) {
		if first != nil {
			value = first(g, id)
		}
		return value
	}
	system := System{Name: "add " + with.Name(), WhilePaused: true, gives: with}
	system.first = func(g *Game, id c.ID) any {
		if !ecs.Holds(g.World, id, base) || !takes(g, id) {
			return nil
		}
		return firstValue(g, id)
	}
	system.Start = func(g *Game) func() {
		lacking := g.World.Query(c.Has(base), c.Lacks(with))
		return func() {
			for _, id := range lacking.Refresh() {
				if !takes(g, id) {
					continue
				}
				moddata.TakeBack(g.World, id) // an older value may have waited until first could be called
				if !ecs.Holds(g.World, id, with) {
					with.Set(g.World, id, firstValue(g, id))
				}
			}
		}
	}
	return system
}

// firstValues asks the systems of Extend. One that panics may need a thing to be in the garden, or the garden to have begun.
func firstValues(g *Game, schedule []System) moddata.FirstValue {
	return func(component c.Component, id c.ID) (value any, known bool) {
		for _, system := range schedule {
			if system.gives != component {
				continue
			}
			err := origin.Guard(component.Owner(), system.Name, func() { value = system.first(g, id) })
			if err != nil || value != nil {
				return value, err == nil
			}
		}
		return nil, true
	}
}
