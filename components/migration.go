package components

import "nishiki/internal/game/moddata"

// Migration brings a component's data from one version of its mod to the next.
// For its fields: go doc nishiki/internal/game/moddata Migration.
type Migration = moddata.Migration
