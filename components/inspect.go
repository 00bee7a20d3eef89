package components

import (
	"reflect"
	"slices"

	"github.com/yohamta/donburi"

	"nishiki/internal/lib/profile"
)

// Inspect calls see with each component of an entity, in order of name. In the render world a Pair shows as one.
// A value is good only during the call.
func (w *World) Inspect(id ID, see func(kind Kind, value reflect.Value)) {
	if e := w.entry(id); e != nil {
		for _, kind := range kinds {
			if e.HasComponent(kind.stored(w)) {
				see(kind, kind.value(w, e))
			}
		}
	}
}

// Holders lists the entities with a component, cards too, in no order. It costs a step for each.
func (w *World) Holders(kind Kind) (ids []ID) {
	for _, archetype := range w.archetypesWith(kind) {
		for _, entity := range archetype {
			ids = append(ids, *identity.Get(w.ecs.Entry(entity)))
		}
	}
	return ids
}

func (w *World) archetypesWith(kind Kind) (entities [][]donburi.Entity) {
	for _, archetype := range w.ecs.Archetypes() {
		if archetype.Layout().HasComponent(kind.stored(w)) {
			entities = append(entities, archetype.Entities())
		}
	}
	return entities
}

// Weigh adds the world's memory to the tree of the heap. What the render world points to is the simulation's.
func (w *World) Weigh(heap *profile.Owner) {
	var scale profile.Scale
	world := "simulation world"
	if w.drawn {
		world = "render world"
	}
	for _, kind := range kinds {
		for _, entities := range w.archetypesWith(kind) {
			if len(entities) == 0 {
				continue
			}
			path := []string{world, kind.Name()}
			switch {
			case w.ecs.Entry(entities[0]).HasComponent(Cards.single):
				path = []string{"cards", world, kind.Name()}
			case !w.drawn && slices.Contains([]Kind{Figures, Skins, Models}, kind):
				path = []string{"meshes and patterns", kind.Name()}
			}
			heap.Add(profile.Sampled(len(entities), func(i int) profile.Bytes {
				value := kind.value(w, w.ecs.Entry(entities[i]))
				size := int(value.Type().Size())
				own := profile.Allocated(size, size)
				if kind.Spec().Dense {
					own.Held = own.Asked
				}
				if w.drawn {
					return own
				}
				return own.Plus(scale.Behind(value))
			}), path...)
		}
	}
	heap.Add(scale.Behind(reflect.ValueOf(w.ecs)).Plus(profile.Weigh(&scale, &w.entities)), world, "donburi")
}
