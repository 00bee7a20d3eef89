package components

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
)

// Hash sums up every saved component. Equal hashes mean equal games.
func (w *World) Hash() (string, error) {
	sum := sha256.New()
	encoder := json.NewEncoder(sum)
	for _, id := range slices.Sorted(maps.Keys(w.entities)) {
		e := w.entry(id)
		for _, kind := range kinds {
			if !kind.Spec().Saved || !e.HasComponent(kind.stored(w)) {
				continue
			}
			fmt.Fprintf(sum, "%d %s ", id, kind.Name())
			if err := kind.encode(e, encoder); err != nil {
				return "", fmt.Errorf("component %s of entity %d: %w", kind.Name(), id, err)
			}
		}
	}
	return hex.EncodeToString(sum.Sum(nil)[:16]), nil
}
