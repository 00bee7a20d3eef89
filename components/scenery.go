package components

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/procgen/item"
	"nishiki/procgen/model"
	"nishiki/procgen/plant"
)

// The components of plants and items.
var (
	Placements = Register[Placement]("placement", Spec{Saved: true, Snapshot: OnChange})
	Plants     = Register[plant.Plant]("plant", Spec{Saved: true, Snapshot: OnChange})
	Items      = Register[item.Item]("item", Spec{Saved: true, Snapshot: OnChange})
	Models     = Register[Generated[*model.Model]]("model", Spec{Snapshot: OnChange})
)

// Placement stands a thing on the ground, or floats it on the water.
type Placement struct {
	At   mgl32.Vec2
	Turn float32 // radians, from x toward z
}
