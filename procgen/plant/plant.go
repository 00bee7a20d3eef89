// Package plant grows the model of a plant from its species and seed. No two are alike.
//
// Each species is one file with one call of [Register]. fern.go is a short example.
package plant

import (
	"nishiki/assets"
	"nishiki/procgen/model"
)

// Plant is one plant.
type Plant struct {
	Species Species
	Seed    uint32
	Size    float32 // 1 is usual for the species
}

// Grow builds a plant's model. Its species must be registered.
func Grow(p Plant, tuning *assets.Tuning) *model.Model {
	definition := table.MustGet(p.Species)
	m := definition.Build(p, tuning)
	m.Floats = definition.Floats
	return m
}

// About returns the two lines on the plant's card. Without phrases, they are its label and an empty remark.
func (p Plant) About() (title, remark string) {
	return table.About(p.Species, table.Get(p.Species).Variant, p.Seed)
}
