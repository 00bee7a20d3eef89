package gardenfile

import (
	"cmp"
	"reflect"

	c "nishiki/components"
	"nishiki/internal/lib/ecs"
)

// CheckValue refuses a value of one of the game's components that a garden file could not hold.
func CheckValue(w *c.World, value reflect.Value) error { return checker{ecs.LastID(w)}.check(value) }

// CheckEntity refuses an entity whose components do not fit each other or the garden.
func CheckEntity(w *c.World, id c.ID) error {
	thing, _ := c.ThingOf(w, id)
	return cmp.Or(checkPlace(w, id), checkLinks(w, id), checkThing(thing))
}
