// Package item builds the garden's stones and ornaments.
package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"nishiki/assets"
	"nishiki/procgen/model"
)

// Kind is a sort of item.
type Kind uint8

// The kinds.
const (
	Rock Kind = iota
	SteppingStone
	Lantern
	Bridge
	Fountain
)

func (k Kind) String() string {
	return [...]string{"rock", "stepping stone", "lantern", "bridge", "bamboo fountain"}[k]
}

// Item is one item.
type Item struct {
	Kind Kind
	Seed uint32
	Size float32 // a rock's radius in metres; for the others, 1 is usual
}

// Disc is part of a footprint, in the item's own x and z.
type Disc struct {
	At      mgl32.Vec2
	RadiusM float32
}

// Footprint covers what the item fills at the waterline. Koi swim around it, and waves bounce off it.
func (i Item) Footprint() []Disc { return []Disc{{RadiusM: i.Size}} }

// Spout is where water pours from, in the item's own frame, if it does. It falls straight down.
func (i Item) Spout() (mgl32.Vec3, bool) { return mgl32.Vec3{0.7, 0.6, 0}, i.Kind == Fountain }

// Build makes an item's model.
func Build(i Item, tuning *assets.Tuning) *model.Model { return rock(i, tuning) }
