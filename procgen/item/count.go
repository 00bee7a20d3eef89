package item

import (
	"slices"
)

// KindCount is one more than the highest number of the game's own kinds.
var KindCount Kind

func init() { KindCount = slices.Max(AllKinds()) + 1 }
