// Package quicktest keeps `go test -short` quick.
package quicktest

import (
	"slices"
	"testing"

	"nishiki/systems"
)

// Schedule is the usual one. With -short it builds no models of plants and items: no rule reads them, and they are half
// of the work of a small garden.
func Schedule() []systems.System {
	return slices.DeleteFunc(slices.Clone(systems.Schedule()), func(s systems.System) bool {
		return testing.Short() && (s.Name == "plants" || s.Name == "items")
	})
}
