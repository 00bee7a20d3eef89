package plant

import (
	"slices"
)

// SpeciesCount is one more than the highest number of the game's own species.
var SpeciesCount Species

func init() { SpeciesCount = slices.Max(AllSpecies()) + 1 }
