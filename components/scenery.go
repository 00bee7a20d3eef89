package components

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/procgen/item"
	"nishiki/procgen/model"
	"nishiki/procgen/plant"
)

// The components of plants and items.
var (
	Placements    = register[Placement]("placement", Spec{Saved: true, Snapshot: OnChange, ActiveOnly: true})
	Plants        = register[plant.Plant]("plant", Spec{Saved: true, Snapshot: OnChange})
	Items         = register[item.Item]("item", Spec{Saved: true, Snapshot: OnChange})
	Displacements = register[Displacement]("displacement", Spec{Saved: true, Snapshot: OnChange, ActiveOnly: true})
	Models        = register[Generated[*model.Model]]("model", Spec{Snapshot: OnChange, ActiveOnly: true})
	// Strokes is on each piece of a path, a fence or a bridge. Pieces that were drawn together have the same number.
	Strokes = register[uint64]("nishiki.stroke", Spec{Saved: true, Snapshot: OnChange, ActiveOnly: true})
	// PlantSpecimens and ItemSpecimens are what the models are built from. They follow the things and the seasons.
	PlantSpecimens = register[plant.Specimen]("nishiki.plant_specimen", Spec{ActiveOnly: true})
	ItemSpecimens  = register[item.Specimen]("nishiki.item_specimen", Spec{ActiveOnly: true})
)

// Placement stands a thing on the ground, or floats it on the water.
type Placement struct {
	At   mgl32.Vec2
	Turn float32 // radians, from x toward z
}

// Place turns and moves a point of a thing's own x and z into the garden.
func (p Placement) Place(own mgl32.Vec2) mgl32.Vec2 {
	return mgl32.Rotate2D(p.Turn).Mul2x1(own).Add(p.At)
}

// Displacement is on a plant or an item whose own place has been dug or filled so that it cannot stand there.
// It stands as near as it can, or lies dormant, and goes back when the ground does.
type Displacement struct {
	Home    mgl32.Vec2
	Dormant bool
}
