package ecs

import (
	"reflect"

	"github.com/yohamta/donburi"

	"nishiki/internal/lib/profile"
)

// Inspect calls see with each component of an entity, in order of name. In the render world a Pair shows as one.
// A value is good only during the call.
func Inspect(w *World, id ID, see func(component Component, value reflect.Value)) {
	if e := w.entry(id); e != nil {
		for _, component := range registry {
			if e.HasComponent(component.stored(w)) {
				see(component, component.value(w, e))
			}
		}
	}
}

// Holders lists the entities with a component, parked ones too, in no order. It costs a step for each.
func (w *World) Holders(component Component) (ids []ID) {
	for _, archetype := range w.archetypesWith(component) {
		for _, entity := range archetype {
			ids = append(ids, *identity.Get(w.ecs.Entry(entity)))
		}
	}
	return ids
}

func (w *World) archetypesWith(component Component) (entities [][]donburi.Entity) {
	for _, archetype := range w.ecs.Archetypes() {
		if archetype.Layout().HasComponent(component.stored(w)) {
			entities = append(entities, archetype.Entities())
		}
	}
	return entities
}

// The names of the two worlds in the tree of the heap.
const (
	SimulationWorld = "simulation world"
	RenderWorld     = "render world"
)

// Weigh adds the world's memory to the tree of the heap. What the render world points to is the simulation's, as is
// what is frozen.
// place is the path in that tree of a component of active or of parked entities. It returns how much of that
// memory mods' components point to.
func Weigh(w *World, heap *profile.Owner, place func(c Component, world string, parked bool) []string) (modData int64) {
	var scale profile.Sizer
	world := SimulationWorld
	if w.isRenderWorld {
		world = RenderWorld
	}
	for _, component := range registry {
		for _, entities := range w.archetypesWith(component) {
			if len(entities) == 0 || w.isRenderWorld && component.frozen() {
				continue
			}
			path := place(component, world, isParked(w, w.ecs.Entry(entities[0])))
			var pointedTo int64
			heap.Add(profile.Sampled(len(entities), func(i int) profile.Bytes {
				value := component.value(w, w.ecs.Entry(entities[i]))
				size := int(value.Type().Size())
				own := profile.Allocated(size, size)
				if component.Spec().Dense {
					own.Held = own.Asked
				}
				if w.isRenderWorld {
					return own
				}
				beyond := scale.PointedTo(value)
				pointedTo += beyond.Held
				return own.Plus(beyond)
			}), path...)
			if component.Owner() != "" {
				modData += pointedTo * int64(len(entities)) / int64(min(len(entities), profile.MostSampled))
			}
		}
	}
	heap.Add(scale.PointedTo(reflect.ValueOf(w.ecs)).Plus(profile.Weigh(&scale, &w.entities)), world, "donburi")
	return modData
}

// All lists every entity, parked ones too, in order of ID.
func All(w *World) []ID { return w.entities.ids() }
