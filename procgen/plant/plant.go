// Package plant grows the model of a plant from its species and seed. No two are alike.
//
// Each species is one file with one call of [Register]. fern.go is a short example.
package plant

import (
	"nishiki/assets"
	"nishiki/procgen/model"
	"nishiki/procgen/season"
)

// Plant is one plant.
type Plant struct {
	Species Species
	Seed    uint32
	Size    float32 // 1 is usual for the species
	Color   uint8   // 0 leaves it to the seed; else one more than an index into its Definition.Colors

	// The rest is only for a species that Breeds.
	Stage      Stage
	Cutting    bool   // it is growing from a cutting, so its looks are known already
	Generation uint8  // how many crosses lie behind it. At 0 it is wild, and Genes and Parents are zero
	Genes      Genome // read them with [Plant.Genome]
	Parents    [2]Genome
}

// Specimen is a plant as it looks at one time.
type Specimen struct {
	Plant
	Season season.Season
}

// Grow builds the model of a plant at its best. Its species must be registered.
func Grow(p Plant, tuning *assets.Tuning) *model.Model { return Specimen{Plant: p}.Grow(tuning) }

// Grow builds the specimen's model.
func (s Specimen) Grow(tuning *assets.Tuning) *model.Model {
	definition := table.MustGet(s.Species)
	m := definition.Build(s, tuning)
	m.ShadeLeaves(leafTuning.Of(tuning).SelfShade)
	if s.Season == season.Winter {
		m.FindSteepness()
	}
	m.MarkAs(uint8(s.Species))
	m.Floats = definition.Floats
	m.Submerged = definition.Submerged
	return m
}

// About returns the two lines on the plant's card. Without phrases, they are its label and an empty remark.
func (p Plant) About() (title, remark string) {
	variant := table.Get(p.Species).Variant
	if p.Species.Breeds() && (p.Bred() || p.Color > 0) { // its seed does not decide its looks
		variant = nil
	}
	return table.About(p.Species, variant, p.Seed)
}
